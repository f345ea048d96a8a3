-- The options of the report's parts.

local agreement = require "coincide.agreement.options"
local options = require "coincide.options"

local declared = { selecting = agreement.selecting, measuring = {} }

-- A report chooses its own scopes and groups.
for _, option in ipairs(agreement.agree) do
    if option.name ~= "scope" and option.name ~= "by" then
        table.insert(declared.measuring, option)
    end
end

declared.confusions = options.join(agreement.selecting, {
    { name = "limit", kind = "integer", min = 1, help = "The most codes" },
})

declared.stripes = options.join(agreement.selecting, {
    { name = "text", kind = "boolean", help = "Show the documents' whole text" },
    { name = "first", kind = "table", help = "The documents to put first" },
    { name = "limit", kind = "integer", min = 1, max = 1000000, default = 5000, help = "The most segments" },
})

return declared
