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

local STRIPES_LIMIT = {
    name = "limit",
    kind = "integer",
    min = 1,
    max = 1000000,
    default = 5000,
    placeholder = "N",
    help = "The most segments to draw as stripes",
}

declared.stripes = options.join(agreement.selecting, {
    { name = "text", kind = "boolean", help = "Show the documents' whole text" },
    { name = "first", kind = "table", help = "The documents to put first" },
    STRIPES_LIMIT,
})

declared.report = {
    { name = "full_text", kind = "boolean", help = "Add the documents' whole text, beside the stripes" },
    {
        name = "no_quotes",
        kind = "boolean",
        help = "Leave out all document text, and the codes' definitions",
    },
    { name = "anonymous", kind = "boolean", help = "As --no-quotes, and name no coder, document or file" },
    {
        name = "passages",
        kind = "integer",
        min = 0,
        default = 12,
        placeholder = "N",
        help = "The most disputed passages to list",
    },
    options.with(STRIPES_LIMIT, { name = "stripes" }),
}

return declared
