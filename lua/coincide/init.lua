-- The public API. `coincide.NAME` is defined in coincide/api/NAME.lua and loaded on first use, so that a
-- command pays only for what it needs.

---@class coincide
local coincide = { version = require("coincide.core.system").version }

local lazy = {}

---@param name any
---@return any
function lazy:__index(name)
    local module = "coincide.api." .. tostring(name)
    if package.preload[module] then
        self[name] = require(module)[name]
    end
    return rawget(self, name)
end

---@return function, table
function lazy:__pairs()
    for module in pairs(package.preload) do
        lazy.__index(self, module:match "^coincide%.api%.([%w_]+)$")
    end
    return next, self
end

return setmetatable(coincide, lazy)
