// A garden: four lawns within a paved walk, and paths that cross between them.
const vec3 MOON = vec3(0.25, 0.32, 0.37);

// How deep into a lawn a point lies.
float lawn(vec2 p) {
    vec2 q = abs(p - 500.0);
    return min(min(350.0 - max(q.x, q.y), min(q.x, q.y) - 25.0), length(q) - 100.0);
}

vec2 paving(vec2 p) {
    float radius = length(p - 500.0);
    if (lawn(p) > 0.0) return vec2(min(lawn(p), 5.0), 0.5);
    vec2 stone = radius < 100.0 ? rings(p - 500.0, 33.4) : courses(p, vec2(50.0), 0.0);
    return vec2(min(min(stone.x, -lawn(p)), abs(radius - 100.0)), stone.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    float blades = noise(uv / vec2(1.6, 4.5)) * 0.4 + noise(uv / 13.0) * 0.25 + noise(uv / 75.0) * 0.35;
    vec3 grass = mix(vec3(0.14, 0.26, 0.12), vec3(0.4, 0.56, 0.22), blades);
    vec2 cell = floor(uv / 17.0), bloom = (cell + 0.25 + 0.5 * vec2(hash(cell + 5.0), hash(cell + 9.0))) * 17.0;
    float flower = within(2.0 - length(uv - bloom)) * step(0.5 + lawn(bloom) / 90.0, hash(cell));
    grass = mix(grass * mix(0.55, 1.0, smoothstep(0.0, 12.0, lawn(uv))), vec3(1.5, 1.25, 1.1), flower * 0.7);
    return mix(grey * vec3(1.2, 0.95, 0.72), grass, within(lawn(uv) + noise(uv / 3.0) * 4.0 - 2.0));
}

vec3 shine(vec2 stone) {
    return vec3(0.0);
}
