# Plays each job of jobs.json in a world of its own, and reports in results.json what happened on every physics tick.
extends SceneTree

var results = {}
var running = 0

func _initialize():
	await physics_frame
	for job in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		running += 1
		play(job)

func play(job):
	var world = SubViewport.new()
	root.add_child(world)
	var scene = open(job)
	var result = {"class": scene.get_class(), "label": scene.get_meta("label", ""), "entries": 0, "exits": 0, "ticks": []}
	for key in job.get("set", {}):
		scene.set(key, str_to_var(job.set[key]))
	world.add_child(scene)
	if job.has("floor"):
		var ground = add_box(world, StaticBody2D.new(), [0, job.floor + 500, 4000, 1000])
		ground.name = "floor"
	if job.has("wall"):
		add_box(world, StaticBody2D.new(), job.wall)
	if job.has("area"):
		var area = add_box(world, Area2D.new(), job.area)
		area.body_entered.connect(func(_body): result.entries += 1)
		area.body_exited.connect(func(_body): result.exits += 1)
	var watched = scene
	if job.has("drop"):
		watched = add_box(world, RigidBody2D.new(), job.drop)
		watched.lock_rotation = true
		watched.linear_velocity = Vector2(0, job.get("speed", 0))
	var space = world.world_2d.direct_space_state
	var sprite = scene.get_node_or_null("Sprite2D")
	await physics_frame
	for tick in job.get("ticks", 3):
		await physics_frame
		var now = {"x": watched.position.x, "y": watched.position.y, "turn": watched.rotation, "width": sprite.get_rect().size.x if sprite else 0}
		if job.has("ray"):
			var ray = PhysicsRayQueryParameters2D.create(Vector2(job.ray[0], job.ray[1]), Vector2(job.ray[2], job.ray[3]))
			now.hit = not space.intersect_ray(ray).is_empty()
		if watched is RigidBody2D:
			now.speed = watched.linear_velocity.x
			now.spin = watched.angular_velocity
			var centre = watched.position + PhysicsServer2D.body_get_direct_state(watched.get_rid()).center_of_mass
			now.centre = [centre.x, centre.y]
		result.ticks.append(now)
	if scene is RigidBody2D:
		result.mass = scene.mass
		result.inertia = scene.inertia
	result.hits = job.get("points", []).map(func(point): return holders_at(space, point))
	results[job.name] = result.duplicate()
	running -= 1
	if running == 0:
		FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
		quit()

func open(job):
	if job.file.ends_with(".gd"):
		return load(job.file).new()
	var scene = load(job.file).instantiate()
	if job.get("resave", false):
		var packed = PackedScene.new()
		packed.pack(scene)
		ResourceSaver.save(packed, job.file)
	return scene

func add_box(world, holder, box):
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(box[2], box[3])
	holder.position = Vector2(box[0], box[1])
	holder.add_child(shape)
	world.add_child(holder)
	return holder

# The classes of the bodies at a point, each once.
func holders_at(space, point):
	var query = PhysicsPointQueryParameters2D.new()
	query.position = Vector2(point[0], point[1])
	var classes = {}
	for hit in space.intersect_point(query):
		classes[hit.collider.get_class()] = true
	return ",".join(classes.keys())
