// Writes NAME.seen with what Tiled reads from each tileset named. Outlines are in the pixels of the tile's picture.
const KINDS = {
  [MapObject.Rectangle]: "rectangle",
  [MapObject.Ellipse]: "ellipse",
  [MapObject.Capsule]: "capsule",
  [MapObject.Polygon]: "polygon",
  [MapObject.Polyline]: "polyline",
};

// The size of an isometric grid, which scripts cannot ask a tileset for.
function gridOf(tileset, name) {
  if (tileset.orientation !== Tileset.Isometric) return null;
  const file = new TextFile(name);
  const size = /<grid [^>]*width="(\d+)" height="(\d+)"/.exec(file.readAll());
  file.close();
  return { width: +size[1], height: +size[2] };
}

// The map on which Tiled's collision editor shows a tile.
function mapOf(grid, tile) {
  const map = new TileMap();
  map.setSize(1, 1);
  map.orientation = grid ? TileMap.Isometric : TileMap.Orthogonal;
  map.setTileSize((grid || tile).width, (grid || tile).height);
  return map;
}

function corners(object) {
  const { width, height } = object;
  if (object.shape === MapObject.Polygon || object.shape === MapObject.Polyline) return object.polygon;
  if (object.shape === MapObject.Rectangle) {
    return [{ x: 0, y: 0 }, { x: width, y: 0 }, { x: width, y: height }, { x: 0, y: height }];
  }
  const round = Math.min(width, height) / 2;
  const [across, down] = object.shape === MapObject.Capsule ? [round, round] : [width / 2, height / 2];
  return Array.from({ length: 256 }, (_, i) => {
    const cos = Math.cos(((i + 0.5) * Math.PI) / 128), sin = Math.sin(((i + 0.5) * Math.PI) / 128);
    return {
      x: (cos > 0 ? width - across : across) + across * cos,
      y: (sin > 0 ? height - down : down) + down * sin,
    };
  });
}

function outline(map, tile, object) {
  const pin = map.pixelToScreen(object.x, object.y);
  const cos = Math.cos((object.rotation * Math.PI) / 180), sin = Math.sin((object.rotation * Math.PI) / 180);
  return corners(object).map((corner) => {
    const point = map.pixelToScreen(object.x + corner.x, object.y + corner.y);
    const x = point.x - pin.x, y = point.y - pin.y;
    return [pin.x + x * cos - y * sin, pin.y + x * sin + y * cos + tile.height - map.tileHeight];
  });
}

for (const name of tiled.scriptArguments) {
  const tileset = tiled.tilesetFormat("tsx").read(name);
  const grid = gridOf(tileset, name);
  const tiles = tileset.tiles.map((tile) => {
    const map = mapOf(grid, tile);
    const objects = (tile.objectGroup ? tile.objectGroup.objects : [])
      .filter((object) => object.shape in KINDS && !object.tile)
      .map((object) => ({
        kind: KINDS[object.shape],
        name: object.name,
        tag: object.className,
        properties: object.resolvedProperties(),
        outline: outline(map, tile, object),
      }));
    const { x, y, width, height } = tile.imageRect;
    return { id: tile.id, image: tile.imageFileName, area: [x, y, width, height], objects };
  });
  const seen = new TextFile(name + ".seen", TextFile.WriteOnly);
  seen.write(JSON.stringify({ image: tileset.imageFileName, columns: tileset.columnCount, tiles }));
  seen.commit();
}
