// Stones of no regular shape.

vec2 paving(vec2 p) {
    return cobbles(p + noise(p / 19.0) * Size / 13.0, Size);
}

vec3 paint(vec3 grey, vec2 stone) {
    return mix(grey, vec3(grey.b), 0.6);
}

vec3 shine(vec2 stone) {
    return seams(stone);
}
