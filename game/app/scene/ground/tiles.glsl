// A throne hall: chequered marble, inlaid with brass.

vec2 slanted(vec2 p) {
    vec2 q = p - 500.0;
    return vec2(q.x + q.y, q.x - q.y) * 0.7071;
}

vec2 paving(vec2 p) {
    float radius = length(p - 500.0);
    if (radius < 125.0) return vec2(min(125.0 - radius, 3.5) + 1.5, 0.3);
    vec2 tile = courses(slanted(p), vec2(Size), 0.0);
    return vec2(min(min(tile.x, radius - 125.0) + 1.5, 5.0), tile.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    vec2 q = uv - 500.0, cell = floor(slanted(uv) / Size), own = uv + stone.y * 900.0;
    float pale = length(q) < 125.0 ? 0.0 : mod(cell.x + cell.y, 2.0);
    float vein = pow(1.0 - abs(sin(own.x / 47.0 + own.y / 83.0 + 6.0 * noise(own / 60.0) + noise(own / 11.0))), 7.0);
    vec3 marble = mix(vec3(0.3, 0.29, 0.34) + vein * 0.12, vec3(0.6, 0.57, 0.54) - vein * 0.12, pale);
    float brass = max(within(2.5 - abs(length(q) - 116.0)), length(q) < 125.0 ? rose(q * 0.8) : 0.0);
    return mix(marble * mix(0.6, 1.0, smoothstep(1.5, 2.2 + Pixel, stone.x)), vec3(1.3, 0.95, 0.42), brass * 0.7);
}

// Moonlight, through a row of high windows.
vec3 shine(vec2 stone) {
    float beams = smoothstep(0.2, 0.9, sin((uv.x - uv.y * 0.55) / 44.0));
    return vec3(0.022, 0.026, 0.04) * beams * (1.0 - smoothstep(100.0, 900.0, uv.y));
}
