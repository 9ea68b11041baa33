// A cistern: wet cobbles around water that turns clockwise.
const vec3 MOON = vec3(0.19, 0.32, 0.39);
const float RIM = 20.0;

vec2 paving(vec2 p) {
    vec2 q = p - 500.0;
    float beyond = length(q) - Reach;
    if (beyond < 0.0) return vec2(5.0, 0.5);
    if (beyond < RIM) return courses(vec2(atan(q.y, q.x) / TAU * 1600.0, beyond), vec2(50.0, RIM), 0.0);
    vec2 stone = cobbles(p, 44.0);
    return vec2(min(stone.x, beyond - RIM), stone.y);
}

vec3 paint(vec3 grey, vec2 stone) {
    float beyond = length(uv - 500.0) - Reach;
    if (beyond < 0.0) return vec3(0.06, 0.1, 0.14);
    return grey * (beyond < RIM ? 1.35 : mix(0.62, 0.92, smoothstep(0.0, 130.0, beyond + 90.0 * noise(uv / 60.0) - 50.0)));
}

vec3 shine(vec2 stone) {
    vec2 q = uv - 500.0;
    float share = length(q) / Reach;
    if (share > 1.0) return vec3(0.0, 0.03, 0.04) * exp(-(share - 1.0) * 4.0);
    float twist = atan(q.y, q.x) + 2.4 * log(share + 0.05);
    vec2 around = vec2(cos(twist), sin(twist));
    float streaks = noise(around * 2.6 + share * 2.0 + 9.0) * 0.65 + noise(around * 8.0 + share * 5.0 + 30.0) * 0.35;
    vec3 water = vec3(0.015, 0.17, 0.24) * (0.35 + streaks) + vec3(0.07, 0.13, 0.14) * smoothstep(0.62, 0.85, streaks);
    return water * smoothstep(0.0, 0.6, share) * mix(1.0, 0.45, smoothstep(0.93, 1.0, share));
}
