// Oak boards, dusted with flour, and the track that the millstones have worn.
const vec3 MOON = vec3(0.31, 0.29, 0.32);
const float TRACK = 40.0;

float off_track(vec2 p) {
    return abs(length(p - 500.0) - Reach) - TRACK;
}

vec2 paving(vec2 p) {
    vec2 q = p - 500.0;
    if (off_track(p) < 0.0) {
        return courses(vec2(atan(q.y, q.x) / TAU * 1120.0, length(q) - Reach + TRACK), vec2(70.0, 2.0 * TRACK), 0.0);
    }
    vec2 board = courses(p, vec2(290.0, 35.7), 1.0);
    return vec2(min(board.x + 0.6, min(off_track(p), 5.0)), board.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    float radius = length(uv - 500.0);
    float flour = smoothstep(0.45, 1.0, noise(uv / 55.0) * 0.7 + noise(uv / 4.0) * 0.3) * exp(-max(off_track(uv), 0.0) / 90.0);
    float grain = noise(vec2(uv.x / 70.0, uv.y / 1.9) + stone.y * 90.0) * 0.6 + noise(vec2(uv.x / 130.0, uv.y / 7.0) + stone.y * 40.0) * 0.4;
    vec3 oak = mix(vec3(0.5, 0.31, 0.16), vec3(0.68, 0.47, 0.26), stone.y) * (0.62 + 0.55 * grain);
    oak *= mix(0.35, 1.0, smoothstep(0.9, 1.7 + Pixel, stone.x));
    vec3 track = vec3(grey.b) * vec3(0.95, 0.9, 0.82) * (0.8 + 0.25 * noise(vec2(radius / 1.6, 3.0)));
    return mix(off_track(uv) < 0.0 ? track : oak, vec3(0.95, 0.9, 0.8), flour * 0.5);
}

vec3 shine(vec2 stone) {
    return vec3(0.0);
}
