#version 100
// The ground and the wall around it, lit by the moon and by torches. Drawn once for each window
// size, so it can afford a height field. A shader is this file, one paving's, and light.glsl.
//
// A paving's file gives:
//   vec2 paving(vec2 p)                   the distance to the nearest joint, and a number for the stone
//   vec3 paint(vec3 grey, vec2 stone)     the colour at uv
//   vec3 shine(vec2 stone)                light that the ground gives off itself
precision highp float;

varying vec2 uv; // In arena units.
uniform float Pixel; // Arena units to one pixel.
uniform float Size; // Of one stone or board.
uniform vec3 Moon; // The colour of the night.
uniform vec3 Tint; // Of the paving.
uniform vec3 Seams; // The light in its joints.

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

// Lays stones in rings about the centre, each `width` wide.
vec2 rings(vec2 q, float width) {
    float radius = length(q), ring = floor(radius / width), stones = 4.0 + 4.0 * ring;
    float turn = (atan(q.y, q.x) / TAU + 0.5) * stones + 0.5 * ring;
    float along = TAU * radius / stones;
    return courses(vec2(mod(turn, stones) * along, radius), vec2(along, width), 0.0);
}

// Lays stones of no regular shape.
vec2 cobbles(vec2 p, float size) {
    vec2 cell = floor(p / size);
    float nearest = 9.0, second = 9.0, number = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 other = cell + vec2(mod(float(i), 3.0), floor(float(i) / 3.0 + 0.1)) - 1.0;
        float away = length(other + 0.15 + 0.7 * vec2(hash(other), hash(other + 71.0)) - p / size);
        second = min(second, max(away, nearest));
        if (away < nearest) {
            nearest = away;
            number = hash(other + 13.0);
        }
    }
    return vec2(min((second - nearest) * size * 0.55, 5.0), number);
}

// 1 where a distance is positive, with a smooth edge.
float within(float depth) {
    return smoothstep(0.0, Pixel, depth);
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

// Light from below, in some of the joints about the middle.
vec3 seams(vec2 stone) {
    float away = length(uv - 500.0), crack = 1.0 - smoothstep(0.0, 2.6, stone.x);
    float seam = smoothstep(0.35, 0.8, noise(uv / 85.0) + 0.45 - away / 700.0);
    return Seams * (crack * seam * exp(-away / 300.0) + 0.1 * exp(-away / 200.0));
}

// Grass, and flowers on the given share of it.
vec3 grass(float flowery) {
    float blades = noise(uv / vec2(1.6, 4.5)) * 0.4 + noise(uv / 13.0) * 0.25 + noise(uv / 75.0) * 0.35;
    vec2 cell = floor(uv / 17.0), bloom = (cell + 0.25 + 0.5 * vec2(hash(cell + 5.0), hash(cell + 9.0))) * 17.0;
    float flower = within(2.0 - length(uv - bloom)) * step(1.0 - flowery, hash(cell));
    return mix(mix(vec3(0.14, 0.26, 0.12), vec3(0.4, 0.56, 0.22), blades), vec3(1.5, 1.25, 1.1), flower * 0.7);
}
