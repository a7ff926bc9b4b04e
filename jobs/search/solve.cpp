#include "subpixel/jobs/solve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/analysis/hunt.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/jobs/compare.hpp"

namespace subpixel {
namespace {
/// The game's shunned fields, less those that the user allows or has a goal on.
std::vector<const Field*> shunned_fields(const GameInfo& game, const Objective& objective,
                                         std::span<const std::string> allowed) {
    std::vector<const Field*> fields;
    for (const Field& field : game.fields) {
        if (field.shunned) fields.push_back(&field);
    }
    for (const Condition& goal : objective.goals) std::erase(fields, goal.field);
    for (const std::string& name : allowed) {
        const Field& field = game.field(name);
        if (!field.shunned) throw Error(fmt::format("a search does not avoid {} unless it is told to", field.name));
        std::erase(fields, &field);
    }
    return fields;
}

SearchOptions limits_of(const SearchRequest& request, const GameInfo& game, std::size_t kept) {
    SearchOptions options;
    options.allowed.opposites = request.opposites;
    if (request.buttons) {
        std::string letters = *request.buttons;
        std::erase(letters, ',');
        at_place("--buttons", [&] { options.allowed.buttons = parse_pad(letters, pad_buttons(game.console)); });
    }
    if (request.max_frames) {
        if (static_cast<std::size_t>(*request.max_frames) < kept) {
            throw Error(fmt::format("--max-frames counts from the scenario's start, so it must be at least the {} kept",
                                    count_of(kept, "frame")));
        }
        options.max_frames = static_cast<std::size_t>(*request.max_frames) - kept;
    }
    options.max_states = request.max_states;
    options.time_limit = request.time_limit.value_or(request.max_states ? HUGE_VAL : options.time_limit);
    options.memory = request.memory;
    options.threads = static_cast<int>(request.threads.value_or(0));
    return options;
}

class RouteJob final : public SearchJob {
public:
    RouteJob(Scenario scenario, const SearchRequest& request, Control control)
        : scenario_(std::move(scenario)),
          request_(request),
          control_(std::move(control)),
          outputs_(request.force, scenario_.files),
          kept_(request.input.given() || (request.at && request.inputs.empty() && request.start.empty())
                    ? load_inputs(scenario_, request.input, outputs_, control_)
                    : request.inputs),
          exports_(scenario_, request.exports, outputs_) {
        const Engine& engine = *scenario_.engine;
        add_key_file();
        const std::size_t at = request.at ? static_cast<std::size_t>(*request.at) : kept_.size();
        if (at > kept_.size())
            throw Error(fmt::format("--at is {}, but the input has only {}", at, count_of(kept_.size(), "frame")));
        SearchOptions options = limits_of(request, engine.game(), at);
        options.known.assign(kept_.begin() + static_cast<std::ptrdiff_t>(at), kept_.end());
        kept_.resize(at);
        options.start = start_of(engine);
        if (engine.run(options.start.data(), kept_, nullptr, nullptr).any(player_lost))
            control_.note("the player is already lost in the frames that are kept; give a smaller --at");

        Objective objective = request.objective.read(engine.game());
        describe_scope(objective, options);
        shun(objective, options.start);
        search_ = request.apart ? start_hunting(objective, options) : start_solve(engine, objective, options);
    }

    bool advance(double seconds) override { return search_->advance(Deadline(seconds)); }

    [[nodiscard]] SearchResult so_far() const override { return result_of(search_->so_far()); }

    [[nodiscard]] Progress progress() const override {
        const Solution& now = search_->so_far();
        const std::string best =
            now.found ? "best " + count_of(kept_.size() + now.inputs.size(), "frame") : "no route yet";
        return {fmt::format("{:.1f} s, {:.1f} million states: {}, none within {}", now.seconds,
                            static_cast<double>(now.states) / 1e6, best, kept_.size() + now.ruled_out),
                search_->share_done()};
    }

    SearchResult finish() override {
        SearchResult result = result_of(search_->finish());
        if (!result.found) return result;
        if (rival_) result.difference = difference_after(result.inputs);
        if (scenario_.stage) result.cautions = route_cautions(scenario_, result.inputs, request_.start);
        write_files(result.inputs);
        control_.notes(result.cautions);
        return result;
    }

private:
    void add_key_file() {
        const std::optional<Path>& path = request_.output;
        if (path && !is_standard_output(*path) && !is_key_file(*path))
            throw Error(path->string() + ": end a key file's name in .keys or .txt; `convert` makes a movie from it");
        if (!request_.start.empty() && (request_.exports.trace || request_.exports.plot))
            throw Error("a trace or a plot begins at the scenario's start, so give the input that leads to this state");
        key_file_ = outputs_.add_if(path, FileKind::keys);
    }

    [[nodiscard]] Snapshot start_of(const Engine& engine) const {
        if (request_.start.empty()) return engine.start();
        if (request_.start.size() != engine.state_size() || !engine.is_valid(request_.start.data()))
            throw Error("the search's start is not a state of this game under these rules");
        return request_.start;
    }

    [[nodiscard]] Snapshot state_after(const Engine& engine, std::span<const Input> inputs) const {
        Snapshot state = start_of(engine);
        engine.run(state.data(), inputs, nullptr, nullptr);
        return state;
    }

    void describe_scope(const Objective& objective, const SearchOptions& options) {
        const Pad read = scenario_.game().buttons;
        const Pad tried = options.allowed.buttons & read;
        if (tried != read) scope_.buttons = tried;
        scope_.without_opposites = !options.allowed.has(tried);
        scope_.without_player_2 = scenario_.engine->players() > 1;
        scope_.max_frames = request_.max_frames;
        scope_.kept = kept_.size();
        for (const Condition& condition : objective.avoid) scope_.avoid.push_back(to_string(condition));
        if (scenario_.stage) scope_.objects_left_out = scenario_.stage->objects_left_out();
    }

    void shun(Objective& objective, const Snapshot& start) {
        std::vector<const Field*> fields;
        at_place("--allow", [&] { fields = shunned_fields(scenario_.game(), objective, request_.allow); });
        for (const Field* field : fields) {
            objective.avoid.push_back({field, Comparison::equal, 1});
            // With nothing left out, there is nothing to keep clear of.
            if (!scenario_.stage || scope_.objects_left_out > 0) scope_.shunned.emplace_back(field->name);
            if (objective.avoid.back().holds(start.data()))
                control_.note(
                    fmt::format("{0} is already true where the search begins; --allow {0} lets it be", field->name));
        }
    }

    std::unique_ptr<Search> start_hunting(const Objective& also, const SearchOptions& options) {
        const Engine& first = *scenario_.engine;
        RuleSet rules = first.rules();
        std::vector<std::string> notes;
        at_place("--against", [&] { apply_overrides(rules, {.settings = request_.against}, notes); });
        if (rules == first.rules())
            notes.emplace_back("--against changes nothing: the scenario already has those rules");
        control_.notes(notes);
        rival_ = first.with_rules(rules);
        at_place("--apart", [&] { apart_ = parse_apart(first.game(), *request_.apart); });
        return start_hunt(first, {*rival_, state_after(*rival_, kept_)}, apart_, also, options);
    }

    [[nodiscard]] SearchResult result_of(Solution solution) const {
        SearchResult result{std::move(solution), &scenario_.game(), scope_};
        if (result.found) result.inputs.insert(result.inputs.begin(), kept_.begin(), kept_.end());
        result.ruled_out += kept_.size();
        return result;
    }

    [[nodiscard]] std::string change() const {
        return join(std::vector<std::string_view>(request_.against.begin(), request_.against.end()), " ");
    }

    [[nodiscard]] std::string difference_after(std::span<const Input> inputs) const {
        const auto ending = [&](const Engine& engine) {
            const std::string text = field_text(*apart_.field, state_after(engine, inputs).data());
            return text.empty() ? "absent" : text;
        };
        return fmt::format("Then {} is {}, but {} with {}.", apart_.field->name, ending(*scenario_.engine),
                           ending(*rival_), change());
    }

    void write_files(const std::vector<Input>& inputs) {
        if (key_file_ != nullptr) key_file_->write(to_keys(inputs) + "\n");
        std::function<std::string()> plot;
        if (rival_ && request_.exports.plot && scenario_.stage->focus(scenario_.engine->start().data())) {
            plot = [&] {
                return plot_rivals(std::array{Rival{"as written", &scenario_, scenario_.engine, inputs},
                                              Rival{change(), &scenario_, rival_, inputs}});
            };
        }
        exports_.write(inputs, {}, plot);  // With no way to cancel, since the best so far is wanted after a cancel too.
        outputs_.commit();
    }

    Scenario scenario_;
    SearchRequest request_;
    Control control_;
    Outputs outputs_;
    std::vector<Input> kept_;
    Exports exports_;
    OutputFile* key_file_ = nullptr;
    SearchScope scope_;
    std::shared_ptr<const Engine> rival_;
    Apart apart_;
    std::unique_ptr<Search> search_;
};
}  // namespace

std::vector<std::string> ObjectiveRequest::fields() const {
    std::vector<std::string> names;
    names.reserve(goals.size() + avoid.size());
    for (const std::string& goal : goals) names.emplace_back(field_name_in(goal));
    for (const std::string& condition : avoid) names.emplace_back(field_name_in(condition));
    return names;
}

Objective ObjectiveRequest::read(const GameInfo& game) const {
    Objective objective;
    at_place("--goal", [&] { objective.goals = parse_conditions(game, goals); });
    at_place("--avoid", [&] { objective.avoid = parse_conditions(game, avoid); });
    return objective;
}

std::unique_ptr<SearchJob> start_search(const Scenario& scenario, const SearchRequest& request,
                                        const Control& control) {
    std::vector<std::string> fields = request.objective.fields();
    if (request.apart) fields.emplace_back(field_name_in(*request.apart));
    // A state that is given belongs to the present engine.
    return std::make_unique<RouteJob>(request.start.empty() ? with_fields(scenario, fields) : scenario, request,
                                      control);
}
}  // namespace subpixel
