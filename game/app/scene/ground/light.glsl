// The kerb and the wall beyond it, and the light on everything.

// How far outside the arena a point lies.
float outside(vec2 p) {
    vec2 q = abs(p - 500.0);
    return max(q.x, q.y) - 500.0;
}

vec2 masonry(vec2 p) {
    vec2 q = p - 500.0;
    float beyond = outside(p);
    if (beyond > KERB) return courses(p, vec2(74.0, 37.0), 1.0);
    if (beyond > 0.0) return courses(vec2(abs(q.x) > abs(q.y) ? q.y : q.x, beyond), vec2(52.0, KERB), 0.0);
    return paving(p);
}

float height(vec2 p) {
    vec2 stone = masonry(p);
    vec2 own = p + stone.y * 300.0;
    float rough = noise(own / 26.0) * 2.0 + noise(own / 7.0) * 0.55 + noise(own / 2.3) * 0.16;
    return smoothstep(0.0, 4.5, stone.x + noise(p / 5.0) * 1.3 - 0.8) * 1.7 + rough;
}

vec3 torchlight(vec2 torch, float reach, vec3 normal) {
    vec3 towards = vec3(torch - uv, reach * 0.45);
    float fall = 1.0 + dot(towards.xy, towards.xy) / (reach * reach);
    return TORCH * max(dot(normal, normalize(towards)), 0.0) / (fall * sqrt(fall));
}

void main() {
    vec2 stone = masonry(uv), q = uv - 500.0;
    float beyond = outside(uv), level = height(uv), nudge = max(Pixel * 0.7, 0.4);
    vec3 normal = normalize(vec3(level - height(uv + vec2(nudge, 0.0)), level - height(uv + vec2(0.0, nudge)), nudge));

    vec3 colour = mix(vec3(0.44, 0.46, 0.52), vec3(0.55, 0.54, 0.55), stone.y);
    colour *= 0.84 + 0.2 * noise(uv / 70.0 + stone.y * 50.0) + 0.07 * noise(uv / 2.0);
    float moss = smoothstep(0.55, 0.9, noise(uv / 120.0) * 0.75 + noise(uv / 9.0) * 0.25) * (1.0 - stone.x / 6.5);
    colour *= mix(0.5, 1.0, smoothstep(0.5, 1.3 + Pixel, stone.x));
    colour = mix(colour, vec3(0.3, 0.46, 0.24), moss * 0.8);
    if (beyond <= 0.0) colour = paint(colour, stone) * Tint;

    vec3 moon = Moon * (0.42 + 0.72 * max(dot(normal, vec3(-0.3, -0.55, 0.78)), 0.0));
    // The four sides are alike, so only the nearest torches count.
    vec2 side = 500.0 + sign(q) * 510.0;
    vec3 torches = torchlight(vec2(side.x, 500.0), 190.0, normal) + torchlight(vec2(500.0, side.y), 190.0, normal);
    vec3 light;
    if (beyond > KERB) {
        light = (moon * 0.5 + torches * 0.62) * mix(0.3, 1.0, smoothstep(KERB, KERB + 26.0, beyond));
        light /= 1.0 + dot(q, q) / 2.0e6;
    } else if (beyond > 0.0) {
        light = moon * 1.5 + 0.13 + torches * 0.9;
    } else {
        light = moon * (1.12 - dot(q, q) / 1.3e6) + torches * 0.72;
        light *= mix(0.4, 1.0, smoothstep(0.0, 26.0, -beyond));
    }
    vec3 lit = colour * light + (beyond <= 0.0 ? shine(stone) : vec3(0.0));
    // Dither, or the dark gradients band.
    gl_FragColor = vec4(lit + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
