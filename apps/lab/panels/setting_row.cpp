#include <fmt/core.h>

#include "panels.hpp"

// Rules and start values are set in the same kind of row.
namespace subpixel::lab {
namespace {
struct Setting {
    std::string title;
    std::string explanation;  ///< For a tooltip.
    Domain domain;
    Value value;
    SliderScale scale;  ///< Its home is the value to which Reset goes back.
    std::function<void(Value)> set;

    [[nodiscard]] Colour colour() const { return value == scale.home ? palette::ink : palette::orange; }
};

/// The text that the user typed, once the box has lost the keyboard.
std::optional<std::string> typed_in_box(const char* id, std::string text, float width) {
    static std::string typed;  // Only one box has the keyboard, and ImGui forgets its text as it gives that up.
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputText(id, &text, ImGuiInputTextFlags_AutoSelectAll)) typed = text;
    return ImGui::IsItemDeactivatedAfterEdit() ? std::optional(typed) : std::nullopt;
}

/// The title, wrapped to leave `reserved` at the right.
void draw_title(const Setting& setting, float reserved) {
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - reserved - px(8));
    label(setting.title, setting.colour());
    ImGui::PopTextWrapPos();
    tip(setting.explanation);
}

void draw_choice(const GameInfo& game, const Setting& setting, const std::function<void(Value)>& choose) {
    const Domain& domain = setting.domain;
    const bool is_switch = domain.kind == Domain::Kind::flag;
    const float width = is_switch ? toggle_width() : px(150);
    ImGui::AlignTextToFramePadding();
    draw_title(setting, width);
    align_right(width);
    if (is_switch) {
        if (bool on = setting.value != 0; toggle("##switch", on)) choose(on ? 1 : 0);
        return;
    }
    ImGui::SetNextItemWidth(width);
    if (!ImGui::BeginCombo("##choice", readout(game, domain, setting.value).amount.c_str())) return;
    for (Value value = domain.min; value <= domain.max; ++value) {
        if (menu_item(readout(game, domain, value).amount.c_str())) choose(value);
    }
    ImGui::EndCombo();
}

void draw_raw_box(Lab& lab, const Setting& setting, float width, const std::function<void(Value)>& choose) {
    const Domain& domain = setting.domain;
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(palette::faint_ink));
    const auto typed = typed_in_box("##raw", domain.format(setting.value), width);
    ImGui::PopStyleColor(2);
    if (typed) lab.attempt([&] { choose(domain.parse(*typed)); });
    tip(fmt::format("The game's own number, in {}: {}. Type decimal or hex.", domain.unit.name, domain.describe()));
}

/// Its name and unit, and beneath them a slider, the game's own number and the amount.
void draw_amount(Lab& lab, Desk& desk, const Setting& setting, const std::function<void(Value)>& choose) {
    const Domain& domain = setting.domain;
    const std::string reset = "Reset to " + readout(desk.session.game(), domain, setting.scale.home).amount;
    const std::string unit = readable_unit(desk.session.game(), domain.unit);
    // The same room is kept either way, so that a title cannot wrap, and move the slider, during a drag.
    draw_title(setting, text_width("Reset to 00.000", Font::small));
    const std::string short_reset = "Reset to " + readable_number(domain.unit, setting.scale.home);
    if (setting.value == setting.scale.home) {
        align_right(text_width(unit, Font::small));
        label(unit, palette::faint_ink, Font::small);
    } else {
        const float room = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x - ImGui::GetItemRectMax().x;
        if (link_at_right(text_width(reset, Font::small) + px(8) < room ? reset : short_reset))
            choose(setting.scale.home);
    }

    const bool has_raw = parts_in_whole(domain.unit) > 1;
    const float amount_width = px(68);
    const float raw_width = has_raw ? px(parts_in_whole(domain.unit) > 256 ? 82 : 58) : 0;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), px(form() == Form::desktop ? 4 : 7)});
    ImGui::SetNextItemWidth(-amount_width - raw_width - px(8));
    Value dragged = setting.value;
    const bool moved = slider("##slider", dragged, setting.scale,
                              setting.value == setting.scale.home ? palette::blue : palette::orange, true);
    if (ImGui::IsItemActivated()) desk.session.begin_edit();  // A whole drag is undone as one.
    if (moved) lab.attempt([&] { setting.set(dragged); });

    if (has_raw) {
        align_right(amount_width + raw_width);
        draw_raw_box(lab, setting, raw_width, choose);
    }
    align_right(amount_width);
    if (const auto typed = typed_in_box("##amount", readable_number(domain.unit, setting.value), amount_width))
        lab.attempt([&] { choose(parse_readable(domain, *typed)); });
    ImGui::PopStyleVar();
}

void draw_setting(Lab& lab, Desk& desk, const void* id, const Setting& setting, std::string_view meaning) {
    const auto choose = [&](Value value) {
        desk.session.begin_edit();
        lab.attempt([&] { setting.set(value); });
    };
    ImGui::PushID(id);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    setting.domain.kind == Domain::Kind::integer ? draw_amount(lab, desk, setting, choose)
                                                 : draw_choice(desk.session.game(), setting, choose);
    if (!meaning.empty()) aside(meaning);
    ImGui::Dummy({0, px(meaning.empty() ? 1 : 9)});
    ImGui::PopStyleVar();
    ImGui::PopID();
}
}  // namespace

void draw_rule(Lab& lab, Desk& desk, const Rule& rule, Detail detail, std::string_view title) {
    if (rule.domain.min == rule.domain.max) return;  // Such as the character, in a game with only one.
    Session& session = desk.session;
    const auto set = [&](Value value) {
        RuleSet rules = session.rules();
        rules.set(rule, value);
        session.set_rules(rules);
    };
    const std::string explanation =
        fmt::format("{}: {}\nHow sure we are: {}", rule.name, rule.meaning, to_string(rule.certainty));
    draw_setting(lab, desk, &rule,
                 {title.empty() ? caption(rule.name) : std::string(title), explanation, rule.domain,
                  session.rules().get(rule), slider_around(rule.domain, session.game().stock(rule)), set},
                 detail == Detail::full ? rule.meaning : "");
}

void draw_start_value(Lab& lab, Desk& desk, const Field& field, std::string_view title) {
    Session& session = desk.session;
    const SliderScale scale = start_slider(session.scenario(), field, session.first_start_value(field));
    // By its name, since the field itself is another one once the session runs on a larger state.
    ImGui::PushID(std::string(field.name).c_str());
    draw_setting(
        lab, desk, nullptr,
        {title.empty() ? caption(field.name) : std::string(title), fmt::format("{}: {}", field.name, field.meaning),
         field.domain, session.start_value(field), scale, [&](Value value) { session.set_start(field, value); }},
        "");
    ImGui::PopID();
}
}  // namespace subpixel::lab
