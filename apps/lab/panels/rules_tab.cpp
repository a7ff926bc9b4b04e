#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "panels.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::lab {
namespace {
constexpr double box_width = 80;
constexpr double choice_width = 124;

/// A whole range is often 16 bits, which is far too coarse to drag through. The text box still takes all of it.
std::pair<Value, Value> slider_range(const Domain& domain, Value stock) {
    constexpr Value least_reach = 16;
    const Value reach = stock == 0 ? std::max<Value>(least_reach, 4 * domain.unit.per_pixel)
                                   : std::max(least_reach, 3 * std::abs(stock));
    return {std::max(domain.min, stock > 0 ? 0 : -reach), std::min(domain.max, stock < 0 ? 0 : reach)};
}

void set_rule(Lab& lab, Desk& desk, const Rule& rule, const std::string& text) {
    lab.attempt([&] {
        RuleSet rules = desk.session.rules();
        rules.set_text(rule.name, text);
        desk.set_rules(rules);
    });
}

/// A switch, a list or a text box, at the right edge.
void draw_entry(Lab& lab, Desk& desk, const Rule& rule, Value value) {
    const Domain& domain = rule.domain;
    std::string text = domain.format(value);
    if (domain.kind == Domain::Kind::flag) {
        align_right(ImGui::GetFrameHeight());
        bool on = value != 0;
        if (ImGui::Checkbox("##switch", &on)) set_rule(lab, desk, rule, domain.format(on ? 1 : 0));
        return;
    }
    const float width = px(domain.kind == Domain::Kind::enumeration ? choice_width : box_width);
    align_right(width);
    ImGui::SetNextItemWidth(width);
    if (domain.kind == Domain::Kind::integer) {
        if (ImGui::InputText("##value", &text, ImGuiInputTextFlags_AutoSelectAll)) desk.typed_value = text;
        if (ImGui::IsItemDeactivatedAfterEdit()) set_rule(lab, desk, rule, desk.typed_value);
        tip(fmt::format("{}. Type decimal or hex{}.", domain.describe(),
                        domain.unit.per_pixel > 1 ? ", or pixels as in 2.5px" : ""));
    } else if (ImGui::BeginCombo("##choice", text.c_str())) {
        for (const std::string_view choice : domain.labels) {
            const std::string name(choice);
            if (ImGui::Selectable(name.c_str(), name == text)) set_rule(lab, desk, rule, name);
        }
        ImGui::EndCombo();
    }
}

void draw_slider(Lab& lab, Desk& desk, const Rule& rule, Value value, Value stock) {
    const auto [low, high] = slider_range(rule.domain, stock);
    const int per_pixel = rule.domain.unit.per_pixel;
    auto dragged = static_cast<int>(value);
    ImGui::SetNextItemWidth(-px(box_width + 8));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    const bool moved = thin_slider("##slider", dragged, static_cast<int>(low), static_cast<int>(high),
                                   value == stock ? palette::blue : palette::orange, static_cast<int>(stock));
    ImGui::PopStyleVar();
    if (ImGui::IsItemActivated()) desk.session.begin_edit();
    if (per_pixel > 1) {
        ImGui::SameLine();
        label(fmt::format("{:.3g}px", static_cast<double>(value) / per_pixel), palette::faint_ink, Font::small);
    }
    if (!moved) return;
    lab.attempt([&] {
        RuleSet rules = desk.session.rules();
        rules.set(rule, dragged);
        desk.session.set_rules(rules);
    });
}

std::string stock_note(const Rule& rule, Value stock) {
    const Unit& unit = rule.domain.unit;
    std::string note = "Stock: " + rule.domain.format(stock);
    if (!unit.name.empty()) note += fmt::format(" {}{}", unit.name.starts_with("1/") ? "× " : "", unit.name);

    return note;
}

void draw_rule(Lab& lab, Desk& desk, const Rule& rule) {
    const Value value = desk.session.rules().get(rule);
    const Value stock = desk.session.game().stock(rule);
    ImGui::PushID(&rule);
    ImGui::AlignTextToFramePadding();
    label(rule.name, value == stock ? palette::ink : palette::orange);
    tip(fmt::format("How sure we are: {}", to_string(rule.certainty)));
    draw_entry(lab, desk, rule, value);
    if (rule.domain.kind == Domain::Kind::integer) draw_slider(lab, desk, rule, value, stock);
    paragraph(rule.meaning, palette::ink.faded(0.8), Font::small);
    label(stock_note(rule, stock), palette::faint_ink, Font::small);
    if (value != stock) {
        align_right(text_width("Reset", Font::small));
        label("Reset", palette::blue, Font::small);
        if (ImGui::IsItemClicked()) set_rule(lab, desk, rule, rule.domain.format(stock));
    }
    ImGui::Dummy({0, px(2)});
    ImGui::Separator();
    ImGui::Dummy({0, px(1)});
    ImGui::PopID();
}

void draw_filter(Lab& lab, Desk& desk) {
    std::string& filter = desk.rule_filter;
    if (lab.dialog == Dialog::none) take_text_focus(lab);
    ImGui::SetNextItemWidth(filter.empty() ? -FLT_MIN : -button_width("All") - ImGui::GetStyle().ItemSpacing.x);
    const bool entered =
        ImGui::InputTextWithHint("##filter", "Find a rule, or type RULE=VALUE", &filter,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!filter.empty()) {
        ImGui::SameLine();
        if (ImGui::Button("All")) filter.clear();
    }
    if (!entered || filter.find('=') == std::string::npos) return;
    lab.attempt([&] {
        RuleSet rules = desk.session.rules();
        rules.assign(filter);
        desk.set_rules(rules);
        if (rules.game().find_rule(filter.substr(0, filter.find('='))) == nullptr) filter.clear();
    });
}

void draw_presets(Lab& lab, Desk& desk) {
    const GameInfo& game = desk.session.game();
    ImGui::SetNextItemWidth(px(92));
    if (!ImGui::BeginCombo("##presets", "Presets")) return;
    if (ImGui::Selectable("stock")) lab.attempt([&] { desk.set_rules(RuleSet(game)); });
    tip("Every rule as the game has it");
    for (const Preset& preset : game.presets) {
        const bool chosen = ImGui::Selectable(std::string(preset.name).c_str());
        tip(preset.meaning);
        if (!chosen) continue;
        lab.attempt([&] {
            RuleSet rules = desk.session.rules();
            rules.set_text("preset", preset.name);
            desk.set_rules(rules);
        });
    }
    ImGui::EndCombo();
}

void draw_actions(Lab& lab, Desk& desk) {
    const std::size_t changed = desk.session.rules().changed().size();
    draw_presets(lab, desk);
    ImGui::SameLine();
    if (lit_button(fmt::format("{} changed###changed", changed).c_str(), desk.only_changed_rules)) {
        desk.only_changed_rules = !desk.only_changed_rules;
    }
    tip("List only the rules that differ from stock");
    const Cartridge* cartridge = desk.session.game().cartridge;
    align_right(button_width("Copy codes"));
    ImGui::BeginDisabled(changed == 0 || cartridge == nullptr);
    if (ImGui::Button("Copy codes")) lab.attempt([&] { lab.copy_codes(); });
    ImGui::EndDisabled();
    tip(cartridge != nullptr ? fmt::format("Your changes as Game Genie codes for {}", cartridge->name)
                             : "We do not know where a cartridge keeps this game's rules");
}
}  // namespace

void draw_rules_tab(Lab& lab, Desk& desk) {
    draw_filter(lab, desk);
    draw_actions(lab, desk);
    ImGui::Separator();

    const std::string wanted = plain_name(desk.rule_filter.substr(0, desk.rule_filter.find('=')));
    const GameInfo& game = desk.session.game();
    ImGui::BeginChild("rules");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    bool any = false;
    for (const Rule* listed : desk.listed_rules) {
        const Rule& rule = *listed;
        if (desk.only_changed_rules && desk.session.rules().get(rule) == game.stock(rule)) continue;
        const auto mentions = [&](std::string_view text) { return plain_name(text).find(wanted) != std::string::npos; };
        if (!wanted.empty() && !mentions(rule.name) && !mentions(rule.meaning)) continue;
        draw_rule(lab, desk, rule);
        any = true;
    }
    if (!any) aside("No rule matches.");
    ImGui::PopStyleVar();
    ImGui::EndChild();
}
}  // namespace subpixel::lab
