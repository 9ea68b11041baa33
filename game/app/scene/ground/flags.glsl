// Flagstones, and a compass rose.

vec2 paving(vec2 p) {
    float radius = length(p - 500.0);
    if (radius < 90.0) return vec2(min(90.0 - radius, 5.0), 0.45);
    if (radius < 225.0) return rings(p - 500.0, 45.0);
    vec2 worn = vec2(noise(p / 31.0), noise(p / 31.0 + 17.0)) * 4.0 - 2.0;
    vec2 stone = courses(p + worn, vec2(1.408, 1.0) * Size, 1.0);
    return vec2(min(stone.x, radius - 225.0), stone.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    vec2 q = uv - 500.0;
    return length(q) < 90.0 ? mix(grey * 0.85, vec3(1.05, 0.8, 0.42), rose(q) * 0.55) : grey;
}

vec3 shine(vec2 stone) {
    return seams(stone);
}
