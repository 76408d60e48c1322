// Moves spectators and flags. It comes before solid.glsl.
//
// crowd.quick  what the quickest look at; seconds. Only whole hundredths may multiply those
// crowd.slow   what the slowest look at; the share who are hushed
// crowd.doing  the shares who clap, gasp, stand and cheer
// crowd.wind   the wind; liveliness

#if defined(FIGURES) && defined(VERTEX)
// A vertex is in its figure's own space. This is that space's origin, and how it is turned.
layout(location = 3) in vec4 figure;

const int LEGS = 1, HEAD = 2, ARMS = 3, TUCKED_ARMS = 4, CLOTH = 6;
// As (y, z), from the seat.
const vec2 KNEE = vec2(0.08, 0.42);

// Turns the first axis toward the second.
mat2 turning(float angle) {
    float c = cos(angle), s = sin(angle);
    return mat2(c, s, -s, c);
}

void enliven(out vec3 here, out vec3 normal) {
    vec3 at = vertexPosition, slope = vertexNormal, origin = placed(figure.xyz);
    vec3 dice = fract(origin * vec3(3.71, 5.13, 4.37) + origin.zxy * vec3(2.93, 7.19, 6.07));
    dice = fract(dice * (dice.yzx + 3.0) * 17.0 + dice.zxy);
    int part = int(boneIndices.x);
    vec2 joint = boneWeights.xy;
    float handness = boneWeights.z, canStand = boneWeights.w;
    float seconds = crowd.quick.w, lively = crowd.wind.w;
    mat2 toModel = turning(figure.w);

    if (part >= CLOTH - 1) {
        vec3 wind = crowd.wind.xyz * mat3(item.world);
        float strength = min(length(wind) / 4.0, 1.0), flies = part == CLOTH ? at.z : 0.0;
        float wave = seconds * 4.3 - flies * 5.5 + at.y * 1.5 + 6.3 * dice.x;
        at.x += flies * (0.13 * sin(wave) + 0.2 * (1.0 - strength) * sin(seconds * 0.9 + 6.3 * dice.y));
        at.y -= flies * flies * 0.2 * (1.0 - strength);
        slope.z += slope.x * 0.7 * cos(wave) * min(flies, 1.0);
        vec2 way = normalize(toModel[0] + 2.0 * wind.zx + 1e-4);
        toModel = mat2(way, -way.y, way.x);
    } else {
        // Each joins in at a share of their own, so that it spreads through the stand.
        vec4 eager = vec4(dice.y, dice.z, dice.x, 0.6 * dice.x + 0.4 * dice.z);
        vec4 does = smoothstep(0.0, 0.3, crowd.doing * 1.3 - eager);
        float claps = does.x, gasps = does.y, stands = does.z * canStand, cheers = does.w;
        float hushed = smoothstep(0.0, 0.5, crowd.slow.w * 1.5 - dice.y);
        vec4 beat = sin(seconds * (vec4(1.3, 0.5, 13.0, 6.0) + floor(dice.zxzy * 8.0) * vec4(0.11, 0.07, 0.7, 0.3)) + 6.3 * dice.xyxz);

        vec3 seen = (mix(crowd.quick.xyz, crowd.slow.xyz, dice.z) - origin) * mat3(item.world);
        float aside = dot(normalize(seen.zx + 1e-4), toModel[1]);
        // At their ease they look about, and at their neighbours.
        float turn = mix(0.6 * aside + 0.9 * lively * beat.y * abs(beat.y), 1.25 * aside, max(hushed, claps));

        float rise = 1.35 * stands;
        mat2 thigh = turning(rise);
        if (part == LEGS) {
            if (at.z < 0.5 * KNEE.y && at.y > -0.1) {
                at.yz = KNEE + thigh * (at.yz - KNEE);
                slope.yz = thigh * slope.yz;
            }
        } else {
            if (part >= ARMS) {
                float raised = mix(mix(0.75 * claps, 1.5, gasps), 2.5 + 0.25 * lively * beat.w, cheers);
                float apart = mix(mix(claps * 0.08 * lively * beat.z, 0.04, gasps), 0.19, cheers);
                vec3 shoulder = vec3(sign(at.x) * 0.17, joint);
                vec3 arm = at - shoulder;
                arm.x += sign(at.x) * handness * (apart + 0.03 * claps);
                mat2 lift = turning(-raised);
                arm.yz = lift * arm.yz * (1.0 + 0.15 * cheers - 0.2 * gasps * (1.0 - cheers));
                slope.yz = lift * slope.yz;
                at = shoulder + arm * (part == TUCKED_ARMS ? min(2.5 * raised, 1.0) : 1.0);
            }
            if (part == HEAD) {
                mat2 look = turning(0.65 * turn);
                at.zx = look * (at.zx - vec2(joint.y, 0.0)) + vec2(joint.y, 0.0);
                slope.zx = look * slope.zx;
            }
            mat2 twist = turning(0.35 * turn);
            at.zx = twist * at.zx;
            slope.zx = twist * slope.zx;
            float sway = lively * mix(0.075, 0.035, hushed) * beat.x;
            float lean = 0.14 * hushed * (1.0 - gasps) - 0.12 * gasps + 1.3 * stands * (1.0 - stands);
            at.xz += vec2(sway + 0.06 * turn, lean + 0.03 * lively * beat.y) * at.y;
            at.yz += KNEE.y * vec2(thigh[0].y, 1.0 - thigh[0].x);
            at.y += lively * (0.05 * cheers * beat.w + 0.012 * claps * beat.z) * min(4.0 * at.y, 1.0);
        }
    }
    at.zx = toModel * at.zx;
    slope.zx = toModel * slope.zx;
    here = placed(figure.xyz + at);
    normal = normalize(mat3(item.world) * slope);
}
#endif

#if defined(PAINTED_CROWD) && defined(FRAGMENT)
// Each column of the picture sways and bobs by itself, and holds still at its edges.
vec2 stirred(vec2 uv) {
    const vec2 SEATS = vec2(24.0, 12.0);
    vec2 cell = uv * SEATS;
    float within = fract(cell.x), own = fract(floor(cell.x) * 0.618);
    vec2 phase = crowd.quick.w * vec2(2.0, 7.0) / 6.2831853 + own * vec2(1.0, 3.0) + cell.y * 0.37;
    vec2 wave = abs(fract(phase) - 0.5) * 4.0 - 1.0;
    vec2 reach = vec2(0.16 - 0.08 * crowd.slow.w, 0.02 + 0.07 * crowd.doing.x + 0.16 * crowd.doing.z);
    return uv + wave * reach * (crowd.wind.w * 4.0 * within * (1.0 - within)) / SEATS;
}
#endif
