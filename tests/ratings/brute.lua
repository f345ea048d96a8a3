-- The rating coefficients from their textbook definitions, with no care for speed: a full matrix of items by
-- coders, a full matrix of weights, and every pair spelled out. `data[item][coder]` is a number, or nil.

local brute = {}

local function sum(count, term)
    local total = 0
    for i = 1, count do
        total = total + term(i)
    end
    return total
end

local function sum2(count, term)
    return sum(count, function(k)
        return sum(count, function(l)
            return term(k, l)
        end)
    end)
end

local function filter(list, keep)
    local kept = {}
    for _, entry in ipairs(list) do
        kept[#kept + 1] = keep(entry) and entry or nil
    end
    return kept
end

local function size(item)
    local count = 0
    for _ in pairs(item) do
        count = count + 1
    end
    return count
end

local function rated_by(data, fewest)
    return filter(data, function(item)
        return size(item) >= fewest
    end)
end

local function count_of(item, value)
    local count = 0
    for _, rating in pairs(item) do
        count = count + (rating == value and 1 or 0)
    end
    return count
end

-- The distance between the kth and lth of an ascending scale.
function brute.distance(name, scale, k, l)
    local a, b, least, most, steps = scale[k], scale[l], scale[1], scale[#scale], math.abs(k - l)
    return k == l and 0
        or ({
            identity = 1,
            linear = math.abs(a - b),
            quadratic = (a - b) ^ 2,
            radical = math.abs(a - b) ^ 0.5,
            ratio = ((a - b) / (a + b)) ^ 2,
            ordinal = steps * (steps + 1) / 2,
            circular = math.sin(math.pi * (a - b) / (most - least + 1)) ^ 2,
            bipolar = (a - b) ^ 2 / ((a + b - 2 * least) * (2 * most - a - b)),
        })[name]
end

local function weight_matrix(name, scale)
    local w, largest = {}, 0
    sum2(#scale, function(k, l)
        largest = math.max(largest, brute.distance(name, scale, k, l))
        return 0
    end)
    for k = 1, #scale do
        w[k] = {}
        for l = 1, #scale do
            w[k][l] = 1 - brute.distance(name, scale, k, l) / largest
        end
    end
    return w
end

local function places(scale)
    local place = {}
    for k, value in ipairs(scale) do
        place[value] = k
    end
    return place
end

local function agreement(item, w, place)
    local total, m = 0, size(item)
    for g, a in pairs(item) do
        for h, b in pairs(item) do
            total = total + (g ~= h and w[place[a]][place[b]] or 0)
        end
    end
    return total / (m * (m - 1))
end

-- Each model of chance gives Pe for the items, counted with any weights.
local CHANCE = {}

local function pooled_shares(data, counts, scale)
    local shares, n = {}, sum(#data, function(i)
        return counts[i]
    end)
    for k, value in ipairs(scale) do
        shares[k] = sum(#data, function(i)
            return counts[i] * count_of(data[i], value) / size(data[i]) / n
        end)
    end
    return shares
end

local function total_weight(w)
    return sum2(#w, function(k, l)
        return w[k][l]
    end)
end

local function expected(w, p, q)
    return sum2(#w, function(k, l)
        return p[k] * w[k][l] * q[l]
    end)
end

function CHANCE.percent()
    return 0
end

function CHANCE.brennan_prediger(_, _, scale, w)
    return total_weight(w) / (#scale * #scale)
end

function CHANCE.fleiss(data, counts, scale, w)
    local pi = pooled_shares(data, counts, scale)
    return expected(w, pi, pi)
end

function CHANCE.ac2(data, counts, scale, w)
    local pi, q = pooled_shares(data, counts, scale), #scale
    return total_weight(w) / (q * (q - 1)) * sum(q, function(k)
        return pi[k] * (1 - pi[k])
    end)
end

function CHANCE.conger(data, counts, scale, w)
    local shares = {}
    for coder = 1, 20 do
        local own, own_counts = {}, {}
        for i, item in ipairs(data) do
            own[#own + 1], own_counts[#own + 1] = item[coder] and { item[coder] }, counts[i]
        end
        shares[#shares + 1] = #own > 0 and pooled_shares(own, own_counts, scale) or nil
    end
    return sum2(#shares, function(g, h)
        return g ~= h and expected(w, shares[g], shares[h]) or 0
    end) / (#shares * (#shares - 1))
end

local function ones(count, changed, to)
    local list = {}
    for i = 1, count do
        list[i] = i == changed and to or 1
    end
    return list
end

local function standard_error(z)
    local mean = sum(#z, function(i)
        return z[i] / #z
    end)
    return math.sqrt(sum(#z, function(i)
        return (z[i] - mean) ^ 2
    end) / (#z * (#z - 1)))
end

-- The slope of f in the count of item i, by a central difference.
local function slope(f, n, i)
    return (f(ones(n, i, 1 + 1e-4)) - f(ones(n, i, 1 - 1e-4))) / 2e-4
end

-- Returns the value, and a function for Gwet's standard error, whose term for chance is found numerically.
function brute.kappa(measure, data, scale, weights)
    data = rated_by(data, 1)
    local w, place, paired, n = weight_matrix(weights, scale), places(scale), rated_by(data, 2), #data
    local function chance(counts)
        return CHANCE[measure](data, counts, scale, w)
    end
    local Pe = chance(ones(n))
    local value = (
        sum(#paired, function(i)
            return agreement(paired[i], w, place)
        end) / #paired - Pe
    ) / (1 - Pe)
    return value,
        function()
            local z = {}
            for i, item in ipairs(data) do
                local own = size(item) >= 2 and n / #paired * (agreement(item, w, place) - Pe) or 0
                z[i] = (own - (1 - value) * n * slope(chance, n, i)) / (1 - Pe)
            end
            return standard_error(z)
        end
end

-- From the contingency table, with the variance of Fleiss, Cohen and Everitt (1969).
function brute.cohen(data, scale, weights)
    data = rated_by(data, 2)
    local w, u, v, n = weight_matrix(weights, scale), {}, {}, #data
    local function cell(k, l)
        return #filter(data, function(item)
            return item[1] == scale[k] and item[2] == scale[l]
        end) / n
    end
    for k = 1, #scale do
        u[k] = sum(#scale, function(l)
            return cell(k, l)
        end)
        v[k] = sum(#scale, function(l)
            return cell(l, k)
        end)
    end
    local Pe = expected(w, u, v)
    local value = (sum2(#scale, function(k, l)
        return cell(k, l) * w[k][l]
    end) - Pe) / (1 - Pe)
    local squares = sum2(#scale, function(k, l)
        local margins = sum(#scale, function(j)
            return w[k][j] * v[j] + u[j] * w[j][l]
        end)
        return cell(k, l) * (w[k][l] - margins * (1 - value)) ^ 2
    end)
    return value,
        function()
            return math.sqrt((squares - (value - Pe * (1 - value)) ^ 2) / (n * (1 - Pe) ^ 2))
        end
end

function brute.coincidences(data, scale, counts)
    local o, place = {}, places(scale)
    for k = 1, #scale do
        o[k] = setmetatable({}, {
            __index = function()
                return 0
            end,
        })
    end
    for i, item in ipairs(data) do
        for g, a in pairs(item) do
            for h, b in pairs(item) do
                local share = g ~= h and (counts and counts[i] or 1) / (size(item) - 1) or 0
                o[place[a]][place[b]] = o[place[a]][place[b]] + share
            end
        end
    end
    return o
end

-- Krippendorff (2011). `distance` is a name, "midranks" for his ordinal one, or a function of two places.
function brute.alpha(data, scale, distance)
    data = rated_by(data, 2)
    local function ratio(counts)
        local o, n = brute.coincidences(data, scale, counts), {}
        for k = 1, #scale do
            n[k] = sum(#scale, function(l)
                return o[k][l]
            end)
        end
        local function d(k, l)
            if distance == "midranks" then
                local between = sum(math.abs(k - l) + 1, function(j)
                    return n[math.min(k, l) + j - 1]
                end)
                return (between - (n[k] + n[l]) / 2) ^ 2
            end
            return type(distance) == "function" and distance(k, l) or brute.distance(distance, scale, k, l)
        end
        local observed = sum2(#scale, function(k, l)
            return o[k][l] * d(k, l)
        end)
        local chance = sum2(#scale, function(k, l)
            return n[k] * n[l] * d(k, l)
        end)
        return observed / chance, sum(#n, function(k)
            return n[k]
        end)
    end
    local share, N = ratio()
    return 1 - (N - 1) * share,
        function()
            local z = {}
            for i = 1, #data do
                z[i] = #data
                    * slope(function(counts)
                        local own_share, own_N = ratio(counts)
                        return own_N * own_share
                    end, #data, i)
            end
            return standard_error(z)
        end
end

-- 12 S / (m^2 (n^3 - n) - m G)
function brute.kendall(data, m)
    data = rated_by(data, m)
    local n, ties = #data, 0
    local S = sum(n, function(i)
        local rank_sum = sum(m, function(g)
            local below = sum(n, function(j)
                return data[j][g] < data[i][g] and 1 or 0
            end)
            local equal = sum(n, function(j)
                return data[j][g] == data[i][g] and 1 or 0
            end)
            ties = ties + equal ^ 2 - 1
            return below + (equal + 1) / 2
        end)
        return (rank_sum - m * (n + 1) / 2) ^ 2
    end)
    return 12 * S / (m ^ 2 * (n ^ 3 - n) - m * ties)
end

-- Shrout and Fleiss (1979), in their notation.
function brute.icc(name, data, k)
    data = rated_by(data, k)
    local n = #data
    local function row(i)
        return sum(k, function(g)
            return data[i][g] / k
        end)
    end
    local grand = sum(n, row) / n
    local BMS = k * sum(n, function(i)
        return (row(i) - grand) ^ 2
    end) / (n - 1)
    local JMS = n
        * sum(k, function(g)
            return sum(n, function(i)
                return (data[i][g] - grand) / n
            end) ^ 2
        end)
        / (k - 1)
    local WMS = sum(n, function(i)
        return sum(k, function(g)
            return (data[i][g] - row(i)) ^ 2
        end)
    end) / (n * (k - 1))
    local EMS = (WMS * n * (k - 1) - JMS * (k - 1)) / ((n - 1) * (k - 1))
    return ({
        icc_1_1 = (BMS - WMS) / (BMS + (k - 1) * WMS),
        icc_2_1 = (BMS - EMS) / (BMS + (k - 1) * EMS + k * (JMS - EMS) / n),
        icc_3_1 = (BMS - EMS) / (BMS + (k - 1) * EMS),
        icc_1_k = (BMS - WMS) / BMS,
        icc_2_k = (BMS - EMS) / (BMS + (JMS - EMS) / n),
        icc_3_k = (BMS - EMS) / BMS,
    })[name]
end

-- The delete-one standard error over the items with `fewest` ratings or more, or over their `block_of`.
function brute.jackknife(data, fewest, statistic, block_of)
    data = rated_by(data, fewest)
    local replicates, seen = {}, {}
    for _, left_out in ipairs(data) do
        local block = block_of and block_of[left_out] or left_out
        if not seen[block] then
            seen[block] = true
            replicates[#replicates + 1] = statistic(filter(data, function(item)
                return (block_of and block_of[item] or item) ~= block
            end))
        end
    end
    return standard_error(replicates) * (#replicates - 1)
end

-- Seeded ratings of a true value, which each coder sometimes misses, or skips with the chance `gaps`.
function brute.draw(seed, items, coders, scale, gaps)
    math.randomseed(seed)
    local data = {}
    for i = 1, items do
        local truth = math.min(math.random(#scale), math.random(#scale))
        data[i] = {}
        for coder = 1, coders do
            local place = math.random() < 0.6 and truth or math.max(math.random(#scale), coder % #scale)
            data[i][coder] = math.random() >= gaps and scale[place] or nil
        end
    end
    return data
end

-- The data as coincide.ratings takes them, with coders named c1, c2...
function brute.by_coder(data)
    local given = {}
    for i, item in ipairs(data) do
        for coder, value in pairs(item) do
            given["c" .. coder] = given["c" .. coder] or {}
            given["c" .. coder][i] = value
        end
    end
    return given
end

return brute
