// A garden: four lawns within a paved walk, and paths that cross between them.

// How deep into a lawn a point lies.
float lawn(vec2 p) {
    vec2 q = abs(p - 500.0);
    return min(min(350.0 - max(q.x, q.y), min(q.x, q.y) - 25.0), length(q) - 100.0);
}

vec2 paving(vec2 p) {
    float radius = length(p - 500.0);
    if (lawn(p) > 0.0) return vec2(min(lawn(p), 5.0), 0.5);
    vec2 stone = radius < 100.0 ? rings(p - 500.0, 33.4) : courses(p, vec2(Size), 0.0);
    return vec2(min(min(stone.x, -lawn(p)), abs(radius - 100.0)), stone.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    vec3 turf = grass(0.5 - lawn(uv) / 90.0) * mix(0.55, 1.0, smoothstep(0.0, 12.0, lawn(uv)));
    return mix(grey * vec3(1.2, 0.95, 0.72), turf, within(lawn(uv) + noise(uv / 3.0) * 4.0 - 2.0));
}

vec3 shine(vec2 stone) {
    return seams(stone);
}
