// Runs the compiled click component on stand-ins for the few Cocos classes that it uses, and prints a map
// of where a tap lands for each way of setting it up. Arguments: JSON with masks, JSON without, a prefab.
const fs = require('fs');
const Module = require('module');

const [masks, shapes, prefab] = process.argv.slice(2).map((file) => JSON.parse(fs.readFileSync(file, 'utf8')));
const { width, height } = masks.sprites[0];
const SCREEN_SHIFT = 500;

class Vec3 {
    constructor(x = 0, y = 0, z = 0) {
        Object.assign(this, { x, y, z });
    }
}

class Component {
    getComponents(type) {
        return this.node.parts.filter((part) => part instanceof type);
    }

    getComponent(type) {
        return this.getComponents(type)[0] ?? null;
    }
}

class UITransform {
    hitTest(screen) {
        const x = (screen.x - SCREEN_SHIFT) / this.width + this.anchorX;
        const y = (screen.y - SCREEN_SHIFT) / this.height + this.anchorY;
        return x >= 0 && x <= 1 && y >= 0 && y <= 1;
    }

    convertToNodeSpaceAR(world) {
        return world;
    }
}

const camera = { screenToWorld: (out, { x, y }) => new Vec3(x - SCREEN_SHIFT, y - SCREEN_SHIFT) };
const nothing = () => () => {};
const cc = {
    _decorator: { ccclass: nothing, property: nothing, requireComponent: nothing, disallowMultiple() {} },
    director: { root: { batcher2D: { getFirstRenderCamera: () => camera } } },
    warn() {},
    Vec3,
    Component,
    UITransform,
    Sprite: class {},
    PolygonCollider2D: class {},
    CircleCollider2D: class {},
};
const load = Module._load;
Module._load = (name, ...rest) => (name === 'cc' ? cc : load(name, ...rest));
const { SnugClickArea } = require('./SnugClickArea.js');

/** The node shows the part `shown` of the image, at `scale`, with its anchor at the given shares. */
function taps({ json, shown = [0, 0, width, height], scale = 1, anchor, colliders = [], name, disabled }) {
    const [left, top, w, h] = shown;
    const area = Object.assign(new UITransform(), {
        width: w * scale,
        height: h * scale,
        anchorX: anchor.x,
        anchorY: anchor.y,
    });
    const sprite = Object.assign(new cc.Sprite(), {
        trim: w < width,
        spriteFrame: {
            name: name ?? masks.sprites[0].name,
            rect: { width: w, height: h },
            originalSize: { width, height },
            offset: { x: left + w / 2 - width / 2, y: height / 2 - top - h / 2 },
        },
    });
    const click = new SnugClickArea();
    click.node = { parts: [area, sprite, ...colliders], worldPosition: new Vec3() };
    click.colliders = json ? { json } : null;
    click.onEnable();
    if (disabled) {
        click.onDisable();
    }
    const tap = (x, y) =>
        area.hitTest({
            x: SCREEN_SHIFT + (x + 0.5 - left - anchor.x * w) * scale,
            y: SCREEN_SHIFT + (top + h - y - 0.5 - anchor.y * h) * scale,
        });
    return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => (tap(x, y) ? '#' : '.')).join(''),
    );
}

const anchor = prefab.find((object) => object._anchorPoint)._anchorPoint;
const colliders = prefab
    .filter((object) => object._points)
    .map((object) => Object.assign(new cc.PolygonCollider2D(), { points: object._points, offset: object._offset }));
console.log(
    JSON.stringify({
        mask: taps({ json: masks, anchor }),
        trimmedMask: taps({ json: masks, anchor, shown: [3, 2, width - 4, height - 5], scale: 2.5 }),
        shapes: taps({ json: shapes, anchor, scale: 0.5 }),
        colliders: taps({ anchor, colliders }),
        unknown: taps({ json: masks, anchor, name: 'another' }),
        disabled: taps({ json: masks, anchor, disabled: true }),
        names: [[90, 12], [72, 60], [100, 40]].map(([x, y]) => require('./SnugHitTest').nameAt(shapes.sprites[0], x, y) ?? ''),
    }),
);
