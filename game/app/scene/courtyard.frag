#version 100
// The courtyard and the wall around it, lit by the moon and by torches. Drawn once for each
// window size, so it can afford a height field.
precision highp float;

varying vec2 uv; // In arena units.
uniform float Pixel; // Arena units to one pixel.

const float TAU = 6.2831853;
const float KERB = 20.0;
const vec3 TORCH = vec3(1.0, 0.52, 0.2);

float hash(vec2 cell) {
    vec3 q = fract(cell.xyx * vec3(0.1373, 0.1519, 0.1187));
    q += dot(q, q.zxy + 21.71);
    return fract((q.x + q.z) * q.y * 7.3);
}

float noise(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), f.x),
               mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), f.x), f.y);
}

// Lays stones in courses. Gives the distance to the nearest joint, and a number for the stone.
vec2 courses(vec2 p, vec2 size, float stagger) {
    float row = floor(p.y / size.y);
    float along = p.x / size.x + stagger * hash(vec2(row, 3.0)) * 9.0;
    along += stagger * 0.17 * sin(along * 2.3 + row * 1.7);
    vec2 inside = (0.5 - abs(fract(vec2(along, p.y / size.y)) - 0.5)) * size;
    return vec2(5.0 - length(max(5.0 - inside, 0.0)), hash(vec2(floor(along), row) + 40.0));
}

// How far outside the arena a point lies.
float outside(vec2 p) {
    vec2 q = abs(p - 500.0);
    return max(q.x, q.y) - 500.0;
}

vec2 masonry(vec2 p) {
    vec2 q = p - 500.0;
    float beyond = outside(p), radius = length(q);
    if (beyond > KERB) return courses(p, vec2(74.0, 37.0), 1.0);
    if (beyond > 0.0) return courses(vec2(abs(q.x) > abs(q.y) ? q.y : q.x, beyond), vec2(52.0, KERB), 0.0);
    if (radius < 90.0) return vec2(min(90.0 - radius, 5.0), 0.45);
    if (radius < 225.0) {
        float ring = floor(radius / 45.0), stones = 4.0 + 4.0 * ring;
        float turn = (atan(q.y, q.x) / TAU + 0.5) * stones + 0.5 * ring;
        float width = TAU * radius / stones;
        return courses(vec2(mod(turn, stones) * width, radius), vec2(width, 45.0), 0.0);
    }
    vec2 worn = vec2(noise(p / 31.0), noise(p / 31.0 + 17.0)) * 4.0 - 2.0;
    vec2 stone = courses(p + worn, vec2(88.0, 62.5), 1.0);
    return vec2(min(stone.x, radius - 225.0), stone.y);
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

// An inlaid compass rose: 0 outside it, and two tones for the two sides of each point.
float rose(vec2 q) {
    vec2 folded = abs(q);
    vec2 straight = vec2(max(folded.x, folded.y), min(folded.x, folded.y));
    vec2 slanted = vec2(straight.x + straight.y, straight.x - straight.y) * 0.7071;
    float major = (74.0 - straight.x) * 0.2 - straight.y, minor = (54.0 - slanted.x) * 0.24 - slanted.y;
    float side = smoothstep(-1.0, 1.0, sin(4.0 * atan(q.y, q.x)) * length(q) / (2.0 * Pixel));
    float points = max(smoothstep(0.0, Pixel, major) * mix(0.45, 1.0, side), smoothstep(0.0, Pixel, minor) * mix(0.6, 0.3, side));
    return max(points, 0.7 * smoothstep(0.0, Pixel, 1.4 - abs(length(q) - 79.0)));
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
    if (length(q) < 90.0) colour = mix(colour * 0.85, vec3(1.05, 0.8, 0.42), rose(q) * 0.55);

    vec3 moon = vec3(0.25, 0.3, 0.44) * (0.42 + 0.72 * max(dot(normal, vec3(-0.3, -0.55, 0.78)), 0.0));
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
    // Dither, or the dark gradients band.
    gl_FragColor = vec4(colour * light + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
