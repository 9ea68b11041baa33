// A mown field, with a trodden way between two of its corners.

vec2 paving(vec2 p) {
    return vec2(5.0, 0.5);
}

vec3 paint(vec3 grey, vec2 stone) {
    float aside = abs(uv.x - uv.y) * 0.7071, mown = smoothstep(-0.2, 0.2, sin(aside * TAU / 2.0 / Size));
    float trodden = 1.0 - smoothstep(20.0, 70.0, aside + 45.0 * noise(uv / 45.0) + 16.0 * noise(uv / 4.0) - 30.0);
    vec3 earth = vec3(0.5, 0.38, 0.24) * (0.75 + 0.4 * noise(uv / 6.0));
    return mix(grass(aside / 3000.0) * mix(0.85, 1.12, mown), earth, trodden * 0.85);
}

vec3 shine(vec2 stone) {
    return seams(stone);
}
