// Black basalt, cracked by the heat of a bed of coals.
const vec3 MOON = vec3(0.3, 0.22, 0.22);
const float RIM = 22.0;

vec2 paving(vec2 p) {
    vec2 q = p - 500.0;
    float beyond = length(q) - Reach;
    if (beyond < 0.0) return cobbles(p, 21.0);
    if (beyond < RIM) return courses(vec2(atan(q.y, q.x) / TAU * 960.0, beyond), vec2(40.0, RIM), 0.0);
    vec2 stone = cobbles(p + noise(p / 19.0) * 6.0, 78.0);
    return vec2(min(stone.x, beyond - RIM), stone.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    float beyond = length(uv - 500.0) - Reach;
    return vec3(grey.b) * (beyond < 0.0 ? 0.3 : beyond < RIM ? 1.15 : 0.68);
}

vec3 shine(vec2 stone) {
    float beyond = length(uv - 500.0) - Reach, crack = 1.0 - smoothstep(0.0, 2.6, stone.x);
    if (beyond < 0.0) {
        float heat = (1.0 - smoothstep(0.0, 5.5, stone.x)) * (0.45 + 0.55 * noise(uv / 28.0));
        return (vec3(0.4, 0.075, 0.015) * (heat + 0.45 * stone.y) + vec3(0.16, 0.12, 0.02) * heat * heat) * smoothstep(-2.0, 14.0, -beyond);
    }
    float seam = smoothstep(0.35, 0.8, noise(uv / 85.0) + 0.3 - beyond / 700.0);
    return vec3(0.75, 0.2, 0.03) * (crack * seam * 0.62 * exp(-beyond / 260.0) + 0.16 * exp(-beyond / 75.0));
}
