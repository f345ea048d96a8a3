-- A small table, where starting up is all that there is to it.

local inputs = require "inputs"
local rivals = require "rivals"
local timing = require "timing"

local FASTER = 8

local function peers_for(path)
    local pair = { "cohen", "--coders", "coder1,coder2" }
    return {
        { name = "nltk, alpha", command = rivals.python("nltk_alpha", path), ours = { "alpha" } },
        {
            name = "statsmodels, Fleiss",
            command = rivals.python("statsmodels_fleiss", path),
            ours = { "fleiss" },
        },
        { name = "scikit-learn, Cohen", command = rivals.python("sklearn_cohen", path), ours = pair },
        { name = "R irr, Fleiss", command = rivals.irr(path), ours = { "fleiss" } },
        { name = "npm krippendorff, alpha", command = rivals.npm(path), ours = { "alpha" } },
    }
end

local function run(rows)
    local path = inputs.path("ratings_csv", { items = 200, coders = 3 })
    local peers, fastest = peers_for(path), math.huge
    local commands =
        { { timing.program, "agree", "projects/interviews" }, { timing.program, "ratings", path } }
    for i, peer in ipairs(peers) do
        commands[2 + i] = peer.command
    end
    local runs = timing.compare(commands, 9)
    for i, peer in ipairs(peers) do
        local row = rivals.our_row { timing.program, "ratings", path, "--measure", table.unpack(peer.ours) }
        rivals.check(runs[2 + i], row)
        fastest = math.min(fastest, runs[2 + i].seconds)
        rows[#rows + 1] = { work = peer.name, time = timing.describe(runs[2 + i]) }
    end
    for i, work in ipairs { "coincide agree, the example project", "coincide ratings, six measures" } do
        local ratio = fastest / runs[i].seconds
        rows[#rows + 1] = {
            work = work,
            time = timing.describe(runs[i]),
            target = ("%d× faster than the fastest peer"):format(FASTER),
            measured = ("%.1f×"):format(ratio),
            met = ratio >= FASTER,
        }
    end
end

return {
    title = "Small jobs: 200 items by 3 coders, and the example project",
    columns = {
        { "work", title = "Work" },
        { "time", title = "Time", align = "right" },
        { "target", title = "Target" },
        { "measured", title = "Measured", align = "right" },
        { "met", title = "Met" },
    },
    cases = { { name = "small", run = run } },
}
