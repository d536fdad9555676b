# Loads the scenes in jobs.json, and reports in results.json what lies at given pixels of their art.
extends SceneTree

var textures = []

func _initialize():
	var file = File.new()
	file.open("res://jobs.json", File.READ)
	var jobs = parse_json(file.get_as_text())
	for path in jobs.images:
		import_image(path)
	var results = []
	for job in jobs.scenes:
		var scene = load(job.scene).instance()
		if job.resave:
			var packed = PackedScene.new()
			packed.pack(scene)
			ResourceSaver.save(job.scene, packed)
		var player = scene.get_node_or_null("AnimationPlayer")
		if player:
			player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
		root.add_child(scene)
		yield(self, "physics_frame")
		for step in range(job.steps):
			player.advance(0.01)
		yield(self, "physics_frame")
		yield(self, "physics_frame")
		results.append(examine(scene, scene.get_node(job.sprite), job.pixels))
		scene.free()
	file.open("res://results.json", File.WRITE)
	file.store_string(to_json(results))
	file.close()
	quit()

# Without the editor nothing is imported, so each image is put where a scene will look for it.
func import_image(path):
	var image = Image.new()
	image.load(ProjectSettings.globalize_path(path))
	var texture = ImageTexture.new()
	texture.create_from_image(image, 0)
	texture.take_over_path(path)
	textures.append(texture)

func in_sprite(sprite, pixel):
	var rect = sprite.get_rect()
	var at = pixel - (sprite.region_rect.position if sprite.region_enabled else Vector2())
	at -= rect.size * Vector2(sprite.frame % sprite.hframes, sprite.frame / sprite.hframes)
	return rect.position + Vector2(rect.size.x - at.x if sprite.flip_h else at.x, rect.size.y - at.y if sprite.flip_v else at.y)

func examine(scene, sprite, pixels):
	var probes = []
	for pixel in pixels:
		var local = in_sprite(sprite, Vector2(pixel[0], pixel[1]))
		var at = sprite.to_global(local)
		var hits = root.world_2d.direct_space_state.intersect_point(at, 1, [], 0x7FFFFFFF, true, true)
		probes.append({"x": at.x, "y": at.y, "opaque": sprite.is_pixel_opaque(local), "hit": hits[0].collider.name if hits else ""})
	var facts = {"class": scene.get_class(), "name": scene.name, "texture": sprite.texture.resource_path}
	for node in [scene] + scene.get_children():
		for key in ["collision_layer", "collision_mask", "mass", "one_way_collision", "build_mode", "linear_damp", "angular_damp", "gravity_scale", "mode", "continuous_cd"]:
			if key in node:
				facts[str(scene.get_path_to(node), ":", key)] = str(node.get(key))
		if node.has_meta("tag"):
			facts[str(node.name, ":tag")] = node.get_meta("tag")
	if scene.has_meta("label"):
		facts["label"] = scene.get_meta("label")
	if scene.get("physics_material_override"):
		facts["material"] = str(scene.physics_material_override.friction, " ", scene.physics_material_override.bounce)
	return {"probes": probes, "facts": facts, "triangles": triangles(scene, sprite), "area": area(scene)}

# Godot cuts outlines into convex pieces itself, and can do it wrong without a word.
func area(body):
	var sum = 0.0
	for owner in body.get_shape_owners() if body is CollisionObject2D else []:
		for index in range(body.shape_owner_get_shape_count(owner)):
			var shape = body.shape_owner_get_shape(owner, index)
			if shape is ConvexPolygonShape2D:
				var points = shape.points
				for i in range(2, points.size()):
					sum += abs((points[i - 1] - points[0]).cross(points[i] - points[0])) / 2
	return sum

# Each drawn triangle's UVs, and how far its corners lie from where the sprite node shows those pixels.
func triangles(scene, sprite):
	var found = []
	for mesh in scene.get_children():
		if mesh is Polygon2D and mesh.visible and mesh.texture == sprite.texture:
			for corners in mesh.polygons:
				var triangle = {"uv": [], "error": 0.0}
				for i in corners:
					triangle.uv += [mesh.uv[i].x, mesh.uv[i].y]
					var shown = sprite.to_global(in_sprite(sprite, mesh.uv[i]))
					triangle.error = max(triangle.error, shown.distance_to(mesh.to_global(mesh.polygon[i])))
				found.append(triangle)
	return found
