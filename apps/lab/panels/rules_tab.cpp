#include <fmt/core.h>

#include "panels.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::lab {
namespace {
void assign_rule(Lab& lab, Desk& desk, const std::string& setting) {
    lab.attempt([&] {
        RuleSet rules = desk.session.rules();
        rules.assign(setting);
        desk.set_rules(rules);
    });
}

void draw_filter(Lab& lab, Desk& desk) {
    std::string& filter = desk.rule_filter;
    if (lab.dialog == Dialog::none) take_text_focus(lab);
    ImGui::SetNextItemWidth(filter.empty() ? -FLT_MIN : -ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    const bool entered =
        ImGui::InputTextWithHint("##filter", "Find a rule, or type RULE=VALUE", &filter,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!filter.empty()) {
        ImGui::SameLine();
        if (icon_button(Icon::close, "Lists every rule")) filter.clear();
    }
    if (!entered || filter.find('=') == std::string::npos) return;
    assign_rule(lab, desk, filter);
    if (!lab.notice.error && desk.session.game().find_rule(filter.substr(0, filter.find('='))) == nullptr)
        filter.clear();
}

void draw_presets(Lab& lab, Desk& desk) {
    if (ImGui::Button("Presets")) ImGui::OpenPopup("presets");
    if (!ImGui::BeginPopup("presets")) return;
    const GameInfo& game = desk.session.rules().game();
    if (menu_item("Stock")) lab.attempt([&] { desk.set_rules(RuleSet(game)); });
    tip("Every rule as the game has it");
    for (const Preset& preset : game.presets) {
        if (menu_item(caption(preset.name).c_str())) assign_rule(lab, desk, fmt::format("preset={}", preset.name));
        tip(preset.meaning);
    }
    ImGui::EndPopup();
}

void draw_rule_actions(Lab& lab, Desk& desk) {
    draw_presets(lab, desk);
    ImGui::SameLine();
    const std::string changed = fmt::format("{} changed###changed", desk.session.rules().changed().size());
    if (lit_button(changed.c_str(), desk.only_changed_rules)) desk.only_changed_rules = !desk.only_changed_rules;
    tip("Lists only the rules that differ from stock");
    if (desk.session.rules().game().cartridge == nullptr) return;
    fits_beside(button_width("Patch"));
    if (ImGui::Button("Patch", {-FLT_MIN, 0})) lab.attempt([&] { lab.show_dialog(Dialog::patch); });
    tip("Your changes as a patch or codes for the real game (Ctrl+P)");
}
}  // namespace

void draw_rules_tab(Lab& lab, Desk& desk) {
    if (lab.wants_text_focus) ImGui::SetScrollY(0);
    draw_filter(lab, desk);
    draw_rule_actions(lab, desk);
    ImGui::Dummy({0, px(2)});

    const std::string wanted = plain_name(desk.rule_filter.substr(0, desk.rule_filter.find('=')));
    const auto mentions = [&](std::string_view text) { return plain_name(text).find(wanted) != std::string::npos; };
    bool any = false;
    for (const Rule* rule : desk.listed_rules) {
        if (desk.only_changed_rules && desk.session.rules().get(*rule) == desk.session.game().stock(*rule)) continue;
        if (!wanted.empty() && !mentions(rule->name) && !mentions(rule->meaning)) continue;
        draw_rule(lab, desk, *rule, Detail::full);
        any = true;
    }
    if (!any) aside("No rule matches.");
}
}  // namespace subpixel::lab
