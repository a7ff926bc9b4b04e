#include "crossing.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/jobs/input_request.hpp"
#include "tools/arguments.hpp"

namespace subpixel::python {
namespace {
using Notes = std::vector<nb::str>;

/// The game that `make(&handle)` gives, while other threads run.
template <class Make>
Game made_by(Make make) {
    subpixel_game* handle = nullptr;
    check(status_without_lock([&] { return make(&handle); }));
    const std::unique_ptr<subpixel_game> owned(handle);
    return Game(std::move(*owned));
}

Pad buttons_of(const subpixel_game& game) { return pad_buttons(game.engine->game().console); }

const Field& find_field(const subpixel_game& game, const char* name) {
    size_t index = 0;
    check(subpixel_find_field(&game, name, &index));
    return game.engine->game().fields[index];
}

nb::object read_value(const Field& field, const void* state) {
    if (field.domain.kind == Domain::Kind::text) return text_of(field_text(field, state));
    const Value value = field.access.get(state);
    return value == absent ? nb::none() : nb::cast(value);
}

subpixel_events step(Game& self, nb::handle buttons) {
    Input input;
    if (std::string_view letters; nb::isinstance<nb::str>(buttons) && nb::try_cast(buttons, letters)) {
        input = parse_input(letters, buttons_of(self.get()));
    } else if (subpixel_input bits = 0; nb::try_cast(buttons, bits)) {
        input = c::from_c(bits);
    } else {
        throw nb::type_error("a step takes letters such as \"RA\", or bits such as Button.RIGHT | Button.A");
    }
    subpixel_game& game = self.get();
    return c::to_c(game.engine->step(game.state.data(), input));
}

/// `step` as a plain CPython method, since nanobind's dispatch costs more than the step does.
PyObject* step_directly(PyObject* self, PyObject* buttons) noexcept {
    try {
        if (nb::inst_ready(self)) return PyLong_FromUnsignedLong(step(*nb::inst_ptr<Game>(self), buttons));
    } catch (const std::exception&) {
        // Nothing has changed, and the bound form below fails again with the right exception.
    }
    return PyObject_CallMethod(self, "_step", "(O)", buttons);
}

/// The interpreter's fastest call needs a method of the object's own class, and not of its base.
void add_step(nb::handle type) {
    static PyMethodDef method{"step", step_directly, METH_O,
                              "step($self, buttons, /)\n--\n\nPlay one step with these buttons held, such as \"RA\" or "
                              "\".\", and return the bits of its events."};
    if (!type.is_type() || PyObject_IsSubclass(type.ptr(), nb::type<Game>().ptr()) != 1)
        throw nb::type_error("this is no kind of Game");
    type.attr("step") = nb::steal(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &method));
}

using Columns = nb::ndarray<nb::numpy, int64_t, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

void play(Game& self, const Array<const subpixel_input>& inputs, const std::vector<size_t>& fields,
          const std::optional<Columns>& values, const std::optional<Array<subpixel_events>>& events) {
    const size_t count = inputs.size();
    if (count > limits::frames) throw Error("the input is past the limit of 10 million frames; play it in parts");
    check_size("the size of values", values ? values->size() : 0, count * fields.size());
    if (events) check_size("the size of events", events->size(), count);
    self.work_on(count, [&](subpixel_game& game) {
        subpixel_events* raised = events ? events->data() : nullptr;
        if (fields.empty()) return subpixel_run(&game, inputs.data(), count, raised);
        return subpixel_run_columns(&game, inputs.data(), count, fields.data(), fields.size(),
                                    values ? values->data() : nullptr, raised);
    });
}

void play_keys(Game& self, std::string_view keys) {
    const std::vector<Input> inputs = parse_keys(keys, buttons_of(self.get()));
    self.work_on(inputs.size(), [&](subpixel_game& game) {
        game.engine->run(game.state.data(), inputs, nullptr, nullptr);
        return SUBPIXEL_OK;
    });
}

/// The values that a text field takes in a run, each with the number of steps that it lasts.
std::vector<std::pair<std::string, size_t>> play_text(Game& self, const Array<const subpixel_input>& inputs,
                                                      const char* name) {
    const Field& field = find_field(self.get(), name);
    std::vector<std::pair<std::string, size_t>> runs;
    self.work_on(inputs.size(), [&](subpixel_game& game) {
        return c::guard([&] {
            for (const subpixel_input input : c::read_array<subpixel_input>(inputs.data(), inputs.size(), "inputs")) {
                game.engine->step(game.state.data(), c::from_c(input));
                std::string text = field_text(field, game.state.data());
                if (runs.empty() || runs.back().first != text) runs.emplace_back(std::move(text), 0);
                ++runs.back().second;
            }
        });
    });
    return runs;
}

std::pair<Array<subpixel_input>, Notes> read_file(Game& self, const std::optional<nb::bytes>& path,
                                                  std::optional<int64_t> first_row) {
    const subpixel_game& game = self.get();
    if (!path && !game.scenario)
        throw Error("this game has no scenario with an input beside it; give keys such as \"R*30\"");
    Scenario scenario = game.scenario ? *game.scenario : Scenario();
    scenario.engine = game.engine;
    InputRequest request{.from = first_row};
    if (first_row) range(0, INT64_MAX).check("first_row", *first_row);
    if (path) request.file = c::path_from({path->c_str(), path->size()});
    std::vector<subpixel_input> inputs;
    std::vector<std::string> notes;
    without_lock([&] {
        Outputs none(false);
        inputs = c::to_c(load_inputs(scenario, request, none,
                                     {.on_note = [&](std::string_view note) { notes.emplace_back(note); }}));
    });
    return {array_of(std::move(inputs)), texts_of(notes)};
}

/// In the order of the members of `subpixel.Variable`.
template <class Row>
nb::tuple describe(const Row& row) {
    const Domain& domain = row.domain;
    nb::list labels;
    for (const std::string_view label : domain.labels) labels.append(label);
    constexpr std::array kinds{"integer", "flag", "enumeration", "text"};
    return nb::make_tuple(row.name, row.meaning, kinds.at(static_cast<size_t>(domain.kind)), domain.unit.name,
                          domain.unit.per_pixel, domain.min, domain.max, nb::tuple(labels), row.access.set != nullptr,
                          to_string(row.certainty));
}

template <class Row>
std::vector<nb::tuple> describe_all(std::span<const Row> rows) {
    std::vector<nb::tuple> all;
    for (const Row& row : rows) all.push_back(describe(row));
    return all;
}

void bind_makers(nb::module_& module) {
    module.def(
        "create",
        [](const std::string& name, const std::string& settings) {
            return made_by([&](subpixel_game** game) { return subpixel_create(name.c_str(), settings.c_str(), game); });
        },
        "name"_a, "settings"_a);
    module.def(
        "load",
        [](const nb::bytes& path, const std::string& options) {
            return made_by([&, name = path.c_str()](subpixel_game** game) {
                return subpixel_load_with(name, options.c_str(), nullptr, game);
            });
        },
        "path"_a, "options"_a);
    module.def(
        "load_text",
        [](const std::string& toml, const nb::bytes& folder) {
            return made_by([&, name = folder.c_str()](subpixel_game** game) {
                return subpixel_load_text(toml.c_str(), name, nullptr, game);
            });
        },
        "toml"_a, "folder"_a);
}

void bind_tables(nb::class_<Game>& type) {
    static constexpr auto about = [](Game& self) -> const GameInfo& { return self.get().engine->game(); };
    type.def_prop_ro(
            "name", [](Game& self) { return about(self).name; }, "The game's name, such as `sonic2`.")
        .def_prop_ro(
            "title", [](Game& self) { return about(self).title; }, "The game's full title.")
        .def_prop_ro(
            "steps_per_second", [](Game& self) { return about(self).steps_per_second(); },
            "How fast the real game steps.")
        .def_prop_ro(
            "players", [](Game& self) { return self.get().engine->players(); }, "How many pads this game reads.")
        .def_prop_ro(
            "notes",
            [](Game& self) {
                const std::shared_ptr<const Scenario> scenario = self.get().scenario;
                return scenario ? texts_of(scenario->notes) : Notes();
            },
            "What loading left out, assumed or rounded.")
        .def_prop_ro(
            "columns",
            [](Game& self) {
                std::vector<std::string_view> names;
                for (const Field* field : self.get().engine->columns()) names.push_back(field->name);
                return names;
            },
            "The fields that a trace of this game has, unless it is asked for others.")
        .def_prop_ro("_has_scenario", [](Game& self) { return self.get().scenario != nullptr; })
        .def(
            "_fields", [](Game& self) { return describe_all(about(self).fields); },
            nb::sig("def _fields(self) -> list[tuple[typing.Any, ...]]"))
        .def(
            "_rule_table", [](Game& self) { return describe_all(about(self).rules); },
            nb::sig("def _rule_table(self) -> list[tuple[typing.Any, ...]]"))
        .def("_rules",
             [](Game& self) {
                 const RuleSet& rules = self.get().engine->rules();
                 std::vector<std::pair<std::string_view, Value>> values;
                 for (const Rule& rule : rules.game().rules) values.emplace_back(rule.name, rules.get(rule));
                 return values;
             })
        .def("_events",
             [](Game& self) {
                 std::vector<std::pair<std::string_view, subpixel_events>> events;
                 for (const EventInfo& info : about(self).events) events.emplace_back(info.name, c::to_c(info.event));
                 return events;
             })
        .def(
            "_field_name", [](Game& self, const char* name) { return find_field(self.get(), name).name; }, "name"_a)
        .def(
            "_field_index",
            [](Game& self, const char* name) -> std::optional<size_t> {
                const Field& field = find_field(self.get(), name);
                if (field.domain.kind == Domain::Kind::text) return {};
                return &field - about(self).fields.data();
            },
            "name"_a);
}

void bind_state(nb::class_<Game>& type) {
    type.def(
            "__getitem__",
            [](Game& self, const char* name) {
                return read_value(find_field(self.get(), name), self.get().state.data());
            },
            nb::sig("def __getitem__(self, field: str, /) -> typing.Any"),
            "A field in the game's own units: an int, a str for a board, or None on a frame where it means nothing.")
        .def(
            "text",
            [](Game& self, const char* name) {
                return field_text(find_field(self.get(), name), self.get().state.data());
            },
            "field"_a, "A field as a trace shows it, which for an enumeration is its label.")
        .def(
            "_parse",
            [](Game& self, const char* name, std::string_view text) {
                return find_field(self.get(), name).domain.parse(text);
            },
            "field"_a, "text"_a)
        .def(
            "_set", [](Game& self, const char* name, Value value) { check(subpixel_set(&self.get(), name, value)); },
            "field"_a, "value"_a)
        .def(
            "_set_start",
            [](Game& self, const char* name, Value value) { check(subpixel_set_start(&self.get(), name, value)); },
            "field"_a, "value"_a)
        .def(
            "_set_rules", [](Game& self, const char* settings) { check(subpixel_set_rules(&self.get(), settings)); },
            "settings"_a)
        .def(
            "reset", [](Game& self) { check(subpixel_reset(&self.get())); }, "Go back to the start.")
        .def(
            "save",
            [](Game& self) { return saved_by([&](auto... buffer) { return subpixel_save(&self.get(), buffer...); }); },
            "The present state as bytes, without the rules or the level.")
        .def(
            "restore",
            [](Game& self, const nb::bytes& saved) {
                check(subpixel_restore(&self.get(), saved.data(), saved.size()));
            },
            "saved"_a, "Go to a saved state. Bytes of another game, or that would be unsafe to step, are refused.");
}
}  // namespace

void bind_game(nb::module_& module) {
    nb::class_<Game> type(module, "Game");
    type.def(
            "__init__", [](Game* self, Game& other) { new (self) Game(other.get()); }, "other"_a)
        .def("_step", step, "buttons"_a.none())
        .def(
            "_parse_keys",
            [](Game& self, std::string_view keys) {
                return array_of(c::to_c(parse_keys(keys, buttons_of(self.get()))));
            },
            "keys"_a)
        .def("_read_inputs", read_file, "path"_a.none(), "first_row"_a.none())
        .def("_play", play, "inputs"_a.noconvert(), "fields"_a, "values"_a.noconvert().none(),
             "events"_a.noconvert().none())
        .def("_play_keys", play_keys, "keys"_a)
        .def("_play_text", play_text, "inputs"_a.noconvert(), "field"_a);
    module.def("add_step", add_step, "game_type"_a);
    bind_tables(type);
    bind_state(type);
    bind_makers(module);
}
}  // namespace subpixel::python
