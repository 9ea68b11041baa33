// Bricks in a basket weave, strewn with straw.

vec2 paving(vec2 p) {
    vec2 cell = floor(p / Size);
    return courses(mod(cell.x + cell.y, 2.0) < 1.0 ? p : p.yx, vec2(Size, Size / 2.0), 0.0);
}

float straw(vec2 along) {
    return smoothstep(0.8, 0.9, noise(vec2(dot(uv, along) / 22.0, dot(uv, vec2(-along.y, along.x)) / 1.3)));
}

vec3 paint(vec3 grey, vec2 stone) {
    float strewn = max(straw(vec2(0.8, 0.6)), max(straw(vec2(-0.45, 0.89)), straw(vec2(0.98, -0.2))));
    vec3 clay = grey * mix(vec3(1.05, 0.76, 0.55), vec3(1.0, 0.86, 0.6), stone.y);
    return mix(clay, vec3(1.1, 0.9, 0.42), strewn * smoothstep(0.4, 0.75, noise(uv / 110.0)) * 0.8);
}

vec3 shine(vec2 stone) {
    return seams(stone);
}
