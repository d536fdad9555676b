function love.conf(settings)
  for _, name in ipairs({"window", "graphics", "audio", "sound", "joystick", "video"}) do
    settings.modules[name] = false
  end
end
