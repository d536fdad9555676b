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

require("jobs")
os.exit(0)
