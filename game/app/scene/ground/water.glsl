// Water that turns clockwise, out to a radius of Size.

vec2 paving(vec2 p) {
    return vec2(5.0, 0.5);
}

vec3 paint(vec3 grey, vec2 stone) {
    return vec3(0.06, 0.1, 0.14);
}

vec3 shine(vec2 stone) {
    vec2 q = uv - 500.0;
    float share = length(q) / Size;
    float twist = atan(q.y, q.x) + 2.4 * log(share + 0.05);
    vec2 around = vec2(cos(twist), sin(twist));
    float streaks = noise(around * 2.6 + share * 2.0 + 9.0) * 0.65 + noise(around * 8.0 + share * 5.0 + 30.0) * 0.35;
    vec3 water = Seams * (0.35 + streaks) + vec3(0.07, 0.13, 0.14) * smoothstep(0.62, 0.85, streaks);
    return water * smoothstep(0.0, 0.6, share) * mix(1.0, 0.45, smoothstep(0.93, 1.0, share));
}
