// Hit tests on the JSON that Snug writes with its default origin, y direction and units.
// Positions are in the pixels of the untrimmed image, from its top-left corner, with y down.

export type SnugPoint = readonly [number, number];

export type SnugShape = { name?: string } & (
    | { type: 'polygon'; outline: SnugPoint[]; holes: SnugPoint[][] }
    | { type: 'circle'; centre: SnugPoint; radius: number }
    | { type: 'box'; centre: SnugPoint; width: number; height: number; angle: number }
    | { type: 'capsule'; from: SnugPoint; to: SnugPoint; radius: number }
    | { type: 'chain' }
);

export interface SnugSprite {
    name: string;
    frame?: string;
    width: number;
    height: number;
    shapes: SnugShape[];
    hitMask?: string;
}

export interface SnugFile {
    origin: string;
    yAxis: string;
    pixelsPerUnit: number;
    sprites: SnugSprite[];
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** By the mask if the sprite has one, and otherwise by its shapes. */
export function hits(sprite: SnugSprite, x: number, y: number): boolean {
    return sprite.hitMask === undefined ? hitsShapes(sprite, x, y) : hitsMask(sprite, x, y);
}

/** Reads the one bit from the base64 text, as native builds and mini games have no atob. */
export function hitsMask(sprite: SnugSprite, x: number, y: number): boolean {
    if (!sprite.hitMask || !(x >= 0 && y >= 0 && x < sprite.width && y < sprite.height)) {
        return false;
    }
    const bit = Math.floor(y) * Math.ceil(sprite.width / 8) * 8 + Math.floor(x);
    const digit = BASE64.indexOf(sprite.hitMask.charAt(Math.floor(bit / 6)));
    return (digit & (32 >> bit % 6)) !== 0;
}

export function hitsShapes(sprite: SnugSprite, x: number, y: number): boolean {
    return sprite.shapes.some((shape) => inShape(shape, x, y));
}

/** The name of the shape there, such as a map's region. Of several with names, the last counts; with none, it is undefined. */
export function nameAt(sprite: SnugSprite, x: number, y: number): string | undefined {
    return sprite.shapes.filter((shape) => shape.name && inShape(shape, x, y)).pop()?.name;
}

export function inRing(ring: readonly SnugPoint[], x: number, y: number): boolean {
    let inside = false;
    ring.forEach(([ax, ay], i) => {
        const [bx, by] = ring[(i + 1) % ring.length];
        if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) {
            inside = !inside;
        }
    });
    return inside;
}

function inShape(shape: SnugShape, x: number, y: number): boolean {
    switch (shape.type) {
        case 'polygon':
            return inRing(shape.outline, x, y) && !shape.holes.some((hole) => inRing(hole, x, y));
        case 'circle':
            return distanceToLine(shape.centre, shape.centre, x, y) <= shape.radius;
        case 'capsule':
            return distanceToLine(shape.from, shape.to, x, y) <= shape.radius;
        case 'box': {
            const cos = Math.cos((shape.angle * Math.PI) / 180);
            const sin = Math.sin((shape.angle * Math.PI) / 180);
            const dx = x - shape.centre[0];
            const dy = y - shape.centre[1];
            return Math.abs(dx * cos + dy * sin) <= shape.width / 2 && Math.abs(dy * cos - dx * sin) <= shape.height / 2;
        }
        default:
            return false;
    }
}

function distanceToLine([ax, ay]: SnugPoint, [bx, by]: SnugPoint, x: number, y: number): number {
    const dx = bx - ax;
    const dy = by - ay;
    const share = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x - ax - share * dx, y - ay - share * dy);
}
