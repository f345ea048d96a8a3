-- Turns the words of a command line into the values that a command's declarations describe.
-- It does without argparse, whose loading and set-up would be an eighth of a small command's time.

local options = require "coincide.options"
local problems = require "coincide.problems"
local system = require "coincide.core.system"

local parser = {}

---@type coincide.Option
parser.HELP = { name = "help", short = "h", kind = "boolean", help = "Show this help" }

---An option's name as it is typed: `--read-by`.
---@param option coincide.Option
---@return string
function parser.flag(option)
    return "--" .. option.name:gsub("_", "-")
end

---The options that can be typed, `--help` among them. Functions and tables can come only from Lua.
---@param command coincide.Command
---@return coincide.Option[]
function parser.options(command)
    local typed = {}
    for _, option in ipairs(options.join(command.options, { parser.HELP })) do
        if option.kind ~= "function" and option.kind ~= "table" then
            typed[#typed + 1] = option
        end
    end
    return typed
end

---@param command coincide.Command
---@param message string
local function fail_usage(command, message)
    problems.fail("%s\nSee coincide %s --help.", message, command.name)
end

---@param command coincide.Command
---@param flag string `--name` or `-n`
---@return coincide.Option?
local function find_option(command, flag)
    local flags = {}
    for i, option in ipairs(parser.options(command)) do
        flags[i] = parser.flag(option)
        if flag == flags[i] or option.short and flag == "-" .. option.short then
            return option
        end
    end
    local nearest = system.nearest(flag, flags)
    local hint = (nearest and ("; did you mean %s?"):format(nearest) or "")
        .. (command.rest and "\nA script's own options go after a lone --" or "")
    fail_usage(command, ("%s has no option %s%s"):format(command.name, flag, hint))
end

---Splits `--name=value` or `-nvalue`. A lone dash and a negative number are values, not options.
---@param word string?
---@return string? flag
---@return string? value
local function split_option(word)
    if not word or not word:find "^%-[^%d.]" then
        return nil
    elseif word:find "^%-%-" then
        return word:match "^[^=]*", word:match "=(.*)"
    end
    return word:sub(1, 2), word:match "^..=?(.+)"
end

---@param command coincide.Command
---@param words string[] With no `--` among them
---@return table<string, (string|true)[]> typed By option, a value for each time that it was given
---@return string[] positional
local function sort_words(command, words)
    local typed, positional, i = {}, {}, 1
    while words[i] do
        local flag, value = split_option(words[i])
        local option = flag and find_option(command, flag)
        if not option then
            positional[#positional + 1] = words[i]
        elseif option.kind == "boolean" and value then
            fail_usage(command, flag .. " takes no value")
        elseif option.kind ~= "boolean" and not value then
            i = i + 1
            value = not split_option(words[i]) and words[i] or fail_usage(command, flag .. " needs a value")
        end
        if option then
            typed[option.name] = options.join(typed[option.name] or {}, { value or true })
        end
        i = i + 1
    end
    return typed, positional
end

---@param option coincide.Option
---@param typed string[] One for each time that the option was given
---@return any
local function convert(option, typed)
    local flag, values = parser.flag(option), {}
    if not option.many and #typed > 1 then
        problems.fail("%s was given %d times, but takes one value", flag, #typed)
    end
    local numeric = option.kind == "number" or option.kind == "integer"
    local commas = option.many == "commas" or option.many and option.choices
    for _, text in ipairs(typed) do
        for part in text:gmatch(commas and "%s*([^,]*[^,%s])" or ".*") do
            values[#values + 1] = numeric and tonumber(part) or part
        end
    end
    local as_typed = options.with(option, { name = flag })
    return options.check({ as_typed }, { [flag] = option.many and values or values[1] }, flag)[flag]
end

---@param command coincide.Command
---@param words string[]
---@param args table<string, any>
local function assign_arguments(command, words, args)
    for _, argument in ipairs(command.arguments) do
        local count = argument.count or 1
        if #words == 0 and (count == 1 or count == "+") and not args.help then
            fail_usage(command, ("%s needs %s: %s"):format(command.name, argument.placeholder, argument.help))
        elseif count == "+" or count == "*" then
            args[argument.name], words = words, {}
        else
            args[argument.name] = table.remove(words, 1)
        end
    end
    if words[1] and not args.help then
        fail_usage(command, ('%s does not expect "%s"'):format(command.name, words[1]))
    end
end

---@param words string[]
---@return string[] before
---@return string[] after
local function split_at_dashes(words)
    for i, word in ipairs(words) do
        if word == "--" then
            return table.move(words, 1, i - 1, 1, {}), table.move(words, i + 1, #words, 1, {})
        end
    end
    return words, {}
end

---The arguments and options by their Lua names, checked, with the defaults filled in.
---@param command coincide.Command
---@param words string[] Those after the command's name
---@return table<string, any>
function parser.parse(command, words)
    local before, after = split_at_dashes(words)
    local args, typed, positional = {}, sort_words(command, before)
    for _, option in ipairs(parser.options(command)) do
        if typed[option.name] then
            args[option.name] = option.kind == "boolean" or convert(option, typed[option.name])
        else
            args[option.name] = option.default
        end
    end
    if command.rest then
        args[command.rest.name], after = after, {}
    end
    assign_arguments(command, options.join(positional, after), args)
    return args
end

return parser
