// Oak boards, dusted with flour.

vec2 paving(vec2 p) {
    vec2 board = courses(p, vec2(8.1, 1.0) * Size, 1.0);
    return vec2(min(board.x + 0.6, 5.0), board.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    float flour = smoothstep(0.45, 1.0, noise(uv / 55.0) * 0.7 + noise(uv / 4.0) * 0.3) * exp(-length(uv - 500.0) / 260.0);
    float grain = noise(vec2(uv.x / 70.0, uv.y / 1.9) + stone.y * 90.0) * 0.6 + noise(vec2(uv.x / 130.0, uv.y / 7.0) + stone.y * 40.0) * 0.4;
    vec3 oak = mix(vec3(0.5, 0.31, 0.16), vec3(0.68, 0.47, 0.26), stone.y) * (0.62 + 0.55 * grain);
    oak *= mix(0.35, 1.0, smoothstep(0.9, 1.7 + Pixel, stone.x));
    return mix(oak, vec3(0.95, 0.9, 0.8), flour * 0.7);
}

vec3 shine(vec2 stone) {
    return seams(stone);
}
