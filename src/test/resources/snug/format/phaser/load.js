// Gives each body in a file to a game object through Phaser's own setBody, and prints the parts that it
// ends up with, in the pixels of the picture as Phaser would draw it. Arguments: shapes file, sizes file.
const fs = require('fs');
const path = require('path');

const matter = path.join(process.env.NODE_PATH, 'phaser/src/physics/matter-js');
const SetBody = require(path.join(matter, 'components/SetBody.js'));
const [shapes, sizes] = process.argv.slice(2).map((file) => JSON.parse(fs.readFileSync(file, 'utf8')));

const loaded = {};
for (const [name, config] of Object.entries(shapes)) {
    const [width, height] = sizes[name];
    const picture = {
        ...SetBody,
        width,
        height,
        displayWidth: width,
        displayHeight: height,
        _originComponent: true,
        _tempVec2: { x: 300, y: -70 },
        world: { has: () => false, add() {} },
        setOrigin(x, y) {
            this.origin = { x, y };
        },
    };
    const { body, origin } = picture.setBody(config);
    const left = body.position.x - origin.x * width;
    const top = body.position.y - origin.y * height;
    loaded[name] = {
        isStatic: body.isStatic,
        mass: body.mass,
        friction: body.friction,
        mask: body.collisionFilter.mask,
        parts: body.parts.slice(1).map((part) => ({
            label: part.label,
            isSensor: part.isSensor,
            vertices: part.vertices.map(({ x, y }) => ({ x: x - left, y: y - top })),
        })),
    };
}
console.log(JSON.stringify(loaded));
