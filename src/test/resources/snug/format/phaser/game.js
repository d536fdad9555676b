// Runs a whole headless Phaser game on the manual's code, plays with its bodies, and prints what it measured.
// Arguments: the package of Phaser, and the manual's page. The game's files are in the current folder.
const fs = require('fs');
const { JSDOM, VirtualConsole } = require('jsdom');

const [phaser, manual] = process.argv.slice(2);
const [loading, plainLoading, flipping] = [...fs.readFileSync(manual, 'utf8').matchAll(/```js\r?\n(.*?)```/gs)].map((m) => m[1]);

function fail(error) {
    console.error(error);
    process.exit(1);
}

const { window } = new JSDOM('<body></body>', {
    url: 'http://localhost/',
    runScripts: 'outside-only',
    pretendToBeVisual: true,
    virtualConsole: new VirtualConsole().on('jsdomError', fail),
});

// jsdom neither draws nor decodes pictures, and there is no server: these stand in for all three.
window.focus = () => {};
window.HTMLCanvasElement.prototype.getContext = (kind) =>
    kind === '2d' ? new Proxy({}, { get: () => () => ({ data: [0, 0, 0, 0] }) }) : null;
window.CanvasRenderingContext2D = class {};
const blobs = [];
window.URL.createObjectURL = (bytes) => `blob:${blobs.push(bytes) - 1}`;
window.URL.revokeObjectURL = () => {};
Object.defineProperty(window.HTMLImageElement.prototype, 'src', {
    set(address) {
        const png = address.startsWith('blob:') ? blobs[address.slice(5)] : Buffer.from(address.split(',')[1], 'base64');
        this.width = png.readUInt32BE(16);
        this.height = png.readUInt32BE(20);
        setTimeout(() => this.onload?.());
    },
});
window.XMLHttpRequest = class {
    open(method, file) {
        this.response = fs.readFileSync(file);
        this.responseText = this.response.toString();
    }
    send() {
        Object.assign(this, { readyState: 4, status: 200 });
        setTimeout(() => this.onload({ target: this }));
    }
    setRequestHeader() {}
    overrideMimeType() {}
};

window.eval(fs.readFileSync(require.resolve(`${phaser}/package.json`).replace(/package.json$/, 'dist/phaser.js'), 'utf8'));
const { Phaser } = window;
const { Level, addBody, flip } = window.eval(`${loading}\n${flipping}\n({ Level, addBody, flip })`);

class Trial extends Level {
    preload() {
        super.preload();
        for (const file of fs.readdirSync('art')) {
            this.load.image(file.replace('.png', ''), `art/${file}`);
        }
        this.load.spritesheet('sheet', 'sheet.png', { frameWidth: 16, frameHeight: 16 });
        this.load.json('cells', 'cells.json');
        this.load.json('theirs', 'theirs.json');
    }

    create() {
        super.create();
        console.log(JSON.stringify(play(this)));
        process.exit(0);
    }
}

function play(scene) {
    const { matter } = scene;
    const shapes = scene.cache.json.get('shapes');
    const add = (name, x, y, texture = name) => addBody(scene, x, y, texture, shapes[name]);
    const addPlainly = (shape, texture) => matter.add.sprite(0, 0, texture, shape.frame, { shape });
    const run = (steps, each = () => {}) => {
        for (let i = 0; i < steps; i++) {
            matter.step(1000 / 60);
            each();
        }
    };
    const inWorld = (sprite, x, y) =>
        new Phaser.GameObjects.Components.TransformMatrix()
            .applyITRS(sprite.x, sprite.y, sprite.rotation, sprite.scaleX, sprite.scaleY)
            .transformPoint(x - sprite.displayOriginX, y - sprite.displayOriginY);
    const covers = (sprite, x, y) => {
        const point = inWorld(sprite, x, y);
        return matter.intersectPoint(point.x, point.y, [sprite.body]).length > 0;
    };
    // The top of the floor's art is at y = 0.
    const floor = (name = 'floor') => add(name, 0, 10, 'floor');
    const facts = ({ body, displayOriginX, displayOriginY }) => ({
        label: body.label,
        mass: body.mass,
        centre: [displayOriginX, displayOriginY],
        friction: body.friction,
        frictionAir: body.frictionAir,
        frictionStatic: body.frictionStatic,
        restitution: body.restitution,
        filter: body.collisionFilter,
        parts: [...new Set(body.parts.slice(1).map((part) => part.label))],
    });
    const landing = (sprite) => {
        let missed = 0;
        floor();
        run(240, () => {
            const [from, to] = [inWorld(sprite, -20, 30), inWorld(sprite, 20, 30)];
            missed += matter.intersectRay(from.x, from.y, to.x, to.y, 1, [sprite.body]).length ? 0 : 1;
        });
        return {
            soles: [inWorld(sprite, 8, 36).y, inWorld(sprite, 56, 36).y],
            toe: covers(sprite, 52, 30),
            aboveToe: covers(sprite, 52, 10),
            missed,
        };
    };
    const rebound = () => {
        const ball = add('ball', 0, -40).setIgnoreGravity(true).setVelocityY(5);
        run(20);
        return -ball.body.velocity.y / 5;
    };
    const slide = (name) => {
        floor(name);
        const crate = add('crate', -150, -10).setVelocityX(4);
        run(60);
        return crate.x + 150;
    };
    const fall = (name) => {
        const sprite = add(name, 0, 0, 'crate');
        run(30);
        return sprite.y;
    };
    const tilt = (sprite) => {
        add('bumper', 9, 40, 'crate');
        run(60);
        return Math.abs(sprite.angle);
    };

    const trials = {
        printed: () => facts(scene.boot),
        printedPlainly: () => facts(window.Function('shapes', `return ${plainLoading}`).call(scene, shapes)),
        landing: () => landing(add('boot', 0, -80)),
        flippedLanding: () => {
            const boot = add('boot', 0, -80).setAngle(10);
            flip(boot);
            return { ...landing(boot), toeSide: Math.sign(inWorld(boot, 56, 36).x - boot.x) };
        },
        flippedBack: () => {
            const boot = add('boot', 0, -80);
            flip(boot);
            flip(boot);
            return landing(boot);
        },
        cell: () => {
            const cell = addBody(scene, 0, 0, 'sheet', scene.cache.json.get('cells').sheet_2);
            return { frame: cell.frame.name, ...facts(cell) };
        },
        capsule: () => facts(add('capsule', 0, 0, 'boot')),
        heavy: () => facts(add('heavy', 0, 0, 'crate')),
        freed: () => facts(add('bumper', 0, 0, 'crate').setStatic(false)),
        bumper: () => facts(add('bumper', 0, 0, 'crate')),
        rebound: () => add('bumper', 0, 0, 'crate') && rebound(),
        reboundByHand: () => matter.add.image(0, 0, 'crate').setStatic(true).setFriction(0.3).setBounce(0.8) && rebound(),
        deadRebound: () => floor() && rebound(),
        slide: () => slide('floor'),
        iceSlide: () => slide('ice'),
        fall: () => fall('crate'),
        weightlessFall: () => fall('weightless'),
        lightFall: () => fall('light'),
        draggedFall: () => fall('dragged'),
        tilt: () => tilt(add('crate', -4, 0)),
        fixedTilt: () => tilt(add('upright', -4, 0, 'crate').setScale(1.1)),
        plainFixedTilt: () => tilt(addPlainly(shapes.upright, 'crate').setX(-4)),
        imported: () => facts(addPlainly(shapes.ledge, 'ledge')),
        theirs: () => facts(addPlainly(scene.cache.json.get('theirs').ledge, 'ledge')),
    };
    const results = { version: Phaser.VERSION };
    for (const [name, trial] of Object.entries(trials)) {
        results[name] = trial();
        [...scene.children.list].forEach((sprite) => sprite.destroy());
    }
    return results;
}

new Phaser.Game({
    type: Phaser.HEADLESS,
    banner: false,
    audio: { noAudio: true },
    physics: { default: 'matter', matter: { autoUpdate: false } },
    scene: Trial,
});
