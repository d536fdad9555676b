import {
    _decorator,
    CircleCollider2D,
    Component,
    director,
    JsonAsset,
    PolygonCollider2D,
    Sprite,
    UITransform,
    Vec2,
    Vec3,
    warn,
} from 'cc';
import { hits, inRing } from './SnugHitTest';
import type { SnugFile, SnugSprite } from './SnugHitTest';

const { ccclass, disallowMultiple, property, requireComponent } = _decorator;

/**
 * Makes a node clickable only on its art. Cocos asks a node's UITransform whether a tap hit it, and goes on to the nodes
 * behind when it did not. So narrowing that answer serves buttons, touch and mouse events alike.
 */
@ccclass('SnugClickArea')
@requireComponent(UITransform)
@disallowMultiple
export class SnugClickArea extends Component {
    @property({ type: JsonAsset, tooltip: "Snug's JSON. Leave it empty to use this node's 2D colliders." })
    colliders: JsonAsset | null = null;

    @property({ tooltip: "The sprite's name in the JSON. Leave it empty to go by the name of the sprite frame." })
    spriteName = '';

    private restore: (() => void) | null = null;

    onEnable(): void {
        const area = this.getComponent(UITransform)!;
        const inRectangle = area.hitTest;
        area.hitTest = (screen: Vec2, windowId?: number) =>
            inRectangle.call(area, screen, windowId) && this.hitsScreen(area, screen);
        this.restore = () => (area.hitTest = inRectangle);
    }

    onDisable(): void {
        this.restore?.();
        this.restore = null;
    }

    private hitsScreen(area: UITransform, screen: Vec2): boolean {
        const camera = director.root?.batcher2D.getFirstRenderCamera(this.node);
        if (!camera) {
            return true;
        }
        const world = camera.screenToWorld(new Vec3(), new Vec3(screen.x, screen.y, 0));
        const local = area.convertToNodeSpaceAR(new Vec3(world.x, world.y, this.node.worldPosition.z));
        return this.colliders ? this.hitsJson(this.colliders.json as SnugFile, area, local) : this.hitsColliders(local);
    }

    private hitsColliders({ x, y }: Vec3): boolean {
        return (
            this.getComponents(PolygonCollider2D).some(({ points, offset }) =>
                inRing(points.map((point) => [point.x, point.y]), x - offset.x, y - offset.y),
            ) ||
            this.getComponents(CircleCollider2D).some(
                ({ radius, offset }) => Math.hypot(x - offset.x, y - offset.y) <= radius,
            )
        );
    }

    private hitsJson(file: SnugFile, area: UITransform, local: Vec3): boolean {
        const sprite = this.getComponent(Sprite);
        const frame = sprite?.spriteFrame;
        const data = this.find(file, this.spriteName || frame?.name || this.node.name);
        if (!data) {
            return true;
        }
        // Shares of the node's rectangle, from its centre, with y up.
        const across = local.x / area.width + area.anchorX - 0.5;
        const up = local.y / area.height + area.anchorY - 0.5;
        if (!frame || !sprite.trim) {
            return hits(data, (0.5 + across) * data.width, (0.5 - up) * data.height);
        }
        const { rect, offset, originalSize } = frame;
        return hits(
            data,
            (0.5 + (offset.x + across * rect.width) / originalSize.width) * data.width,
            (0.5 - (offset.y + up * rect.height) / originalSize.height) * data.height,
        );
    }

    /** Without it the whole rectangle stays clickable, so that a wrong name never locks a player out. */
    private find(file: SnugFile, name: string): SnugSprite | undefined {
        const data =
            file.sprites.find((each) => each.name === name) ??
            file.sprites.find((each) => each.name.endsWith(`/${name}`) || each.name.replace(/\//g, '-') === name);
        if (!data) {
            warn(`SnugClickArea: the JSON has no sprite named "${name}"`);
        } else if (!data.hitMask && (file.origin !== 'top-left' || file.yAxis !== 'down' || file.pixelsPerUnit !== 1)) {
            warn('SnugClickArea: export the JSON with the default origin, y direction and units');
            return undefined;
        }
        return data;
    }
}
