// A fairground's ring, painted in rays.

vec2 paving(vec2 p) {
    return rings(p - 500.0, Size);
}

vec3 paint(vec3 grey, vec2 stone) {
    vec2 q = uv - 500.0;
    float radius = length(q), ray = within(sin(12.0 * atan(q.y, q.x)) * radius / 12.0);
    vec3 dye = mix(vec3(0.95, 0.42, 0.45), vec3(1.05, 0.92, 0.78), ray);
    if (radius < 2.0 * Size) dye = mix(vec3(0.42, 0.5, 0.85), vec3(1.9, 1.45, 0.7), rose(q * 0.85));
    float band = within(4.0 - min(abs(radius - 2.0 * Size), abs(radius - 7.0 * Size)));
    dye = mix(radius > 7.0 * Size ? vec3(0.55, 0.6, 0.9) : dye, vec3(1.7, 1.3, 0.6), band);
    return grey.b * mix(dye, vec3(0.8), 0.45 * smoothstep(0.5, 0.9, noise(uv / 40.0) * 0.6 + noise(uv / 5.0) * 0.4));
}

vec3 shine(vec2 stone) {
    return seams(stone);
}
