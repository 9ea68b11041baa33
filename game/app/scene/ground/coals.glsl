// The bed of a fire.

vec2 paving(vec2 p) {
    return cobbles(p, Size);
}

vec3 paint(vec3 grey, vec2 stone) {
    return vec3(grey.b);
}

vec3 shine(vec2 stone) {
    float heat = (1.0 - smoothstep(0.0, 5.5, stone.x)) * (0.45 + 0.55 * noise(uv / 28.0));
    return Seams * (heat + 0.45 * stone.y) + vec3(0.16, 0.12, 0.02) * heat * heat;
}
