-- Builds bodies with the manual's code, and answers the questions in jobs.lua, one to a line.
function love.errorhandler(message)
  print(message)
  os.exit(1)
end

local manual = require("manual")
local world = love.physics.newWorld(0, 300)
local body, sprite

function place(name)
  if body then body:destroy() end
  sprite = assert(manual.colliders[name], name)
  body = manual.newBody(world, sprite, 0, 0)
  local given, kept = 0, 0
  for _, shape in ipairs(sprite.shapes) do
    for _, piece in ipairs(shape.pieces or {}) do given = given + #piece end
  end
  for _, fixture in ipairs(body:getFixtures()) do
    if fixture:getShape():getType() == "polygon" then kept = kept + select("#", fixture:getShape():getPoints()) end
  end
  assert(given == kept, name .. " lost vertices")
end

-- Whether a fixture lies where love.graphics.draw would put each pixel of the image.
function probe(pixels)
  local drawn = love.math.newTransform(0, 0, sprite.rotation, sprite.scale[1], sprite.scale[2], sprite.origin[1], sprite.origin[2])
  local answers = {}
  for i = 1, #pixels, 2 do
    local x, y = drawn:transformPoint(pixels[i] - sprite.quad[1], pixels[i + 1] - sprite.quad[2])
    local hit = 0
    for _, fixture in ipairs(body:getFixtures()) do
      if fixture:testPoint(x, y) then hit = 1 end
    end
    answers[#answers + 1] = hit
  end
  print(table.concat(answers))
end

-- Sends a ball, then a box, along the top of the floor. Prints where each ends, and how far it ever left its height.
function slide(x, top)
  for _, form in ipairs({love.physics.newCircleShape(8), love.physics.newRectangleShape(16, 16)}) do
    local mover = love.physics.newBody(world, x, top - 8, "dynamic")
    love.physics.newFixture(mover, form, 1):setFriction(0)
    for _ = 1, 60 do world:update(1 / 60) end
    local height, jump = mover:getY(), 0
    mover:setLinearVelocity(100, 0)
    for _ = 1, 180 do
      world:update(1 / 60)
      jump = math.max(jump, math.abs(mover:getY() - height))
    end
    print(mover:getX() - x .. " " .. jump)
    mover:destroy()
  end
end

-- Where the manual's drawing code puts a pixel of the image. There is no screen, so the call is only recorded.
local function drawn(x, y)
  local left, top, transform
  love.graphics = {
    newImage = function(path)
      local pixels = love.image.newImageData(path)
      return {getDimensions = function() return pixels:getDimensions() end}
    end,
    newQuad = function(quadX, quadY) left, top = quadX, quadY end,
    draw = function(_, _, ...) transform = love.math.newTransform(...) end,
  }
  manual.draw(body)
  return transform:transformPoint(x - left, y - top)
end

-- Drops the hero on a floor, with a ray at the pixel 28, 38 on each step.
function drop()
  local floor = love.physics.newBody(world, 0, 210)
  love.physics.newFixture(floor, love.physics.newRectangleShape(2000, 20))
  local down, up, missed = 0, 0, 0
  for _ = 1, 480 do
    world:update(1 / 60)
    local _, speed = body:getLinearVelocity()
    down, up = math.max(down, speed), math.max(up, -speed)
    local x, y = drawn(28, 38)
    local hit = false
    world:rayCast(x - 200, y, x, y, function(fixture)
      hit = hit or fixture:getBody() == body
      return 1
    end)
    if not hit then missed = missed + 1 end
  end
  local x, y = body:getLocalCenter()
  print(body:getMass(), x, y, 200 - select(2, drawn(30, 50)), up / down, missed)
end

function drift()
  print(body:getUserData(), body:getAngularDamping(), body:isFixedRotation(), body:isBullet())
  for _ = 1, 300 do world:update(1 / 60) end
  print((select(2, body:getLinearVelocity())))
end

require("jobs")
os.exit(0)
