-- coincide init: starts a project from the template or the example study, both compiled in.

local problems = require "coincide.problems"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

---@param word string
---@return string
local function for_shell(word)
    return word:find "[^%w_./-]" and "'" .. word:gsub("'", [['\'']]) .. "'" or word
end

---@param args { folder: string, example: boolean? }
local function run(args)
    if args.folder == "" then
        problems.fail "the folder's name is empty; use . for this folder"
    end
    local folder = args.folder:gsub("/*$", "/", 1)
    local files = args.example and require "coincide.templates.example"
        or { ["project.yaml"] = require "coincide.templates.project_yaml" }
    local paths = tables.sorted_keys(files)
    for _, path in ipairs(paths) do
        if system.kind(folder .. path) then
            problems.fail(
                "%s%s is there already, so nothing was written; choose another folder",
                folder,
                path
            )
        end
    end
    for _, path in ipairs(paths) do
        system.make_folder((folder .. path):match "^.*/")
        system.write(folder .. path, files[path])
    end
    local step = args.example and "Try: coincide agree" or "Edit it, then run: coincide check"
    require("coincide.output").notice(
        ("Wrote %sproject.yaml. %s %s"):format(folder, step, for_shell(args.folder))
    )
end

return {
    summary = "Start a project from a commented template, or from the example",
    description = "The folder is made if need be. No file is ever overwritten.",
    example = { "coincide init study", "coincide init trial --example" },
    arguments = { { name = "folder", placeholder = "DIR", help = "Where the project goes" } },
    options = { { name = "example", kind = "boolean", help = "Copy the example study, which is fictional" } },
    document = false,
    run = run,
}
