// The lab at a phone's size, worked by fingers.
#include <cmath>

#include "lab_fixture.hpp"

namespace subpixel::lab {
namespace {
class LabPhone : public LabFixture {
protected:
    static constexpr int width = 390;
    static constexpr int height = 844;

    LabPhone() : LabFixture(width, height) {}

    void open(const std::string& scenario) {
        drop(scenario);
        lab.desk->restart();
        draw();
        draw();
    }

    void finger(SDL_EventType type, SDL_FingerID id, Point at) {
        SDL_Event event{};
        event.tfinger = {};
        event.tfinger.type = type;
        event.tfinger.fingerId = id;
        event.tfinger.x = static_cast<float>(at.x / width);
        event.tfinger.y = static_cast<float>(at.y / height);
        handle_event(lab, event);
        draw();
    }

    void drag(Point from, Point to) {
        finger(SDL_FINGERDOWN, 7, from);
        for (const double share : {0.3, 0.6, 1.0})
            finger(SDL_FINGERMOTION, 7, {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
        finger(SDL_FINGERUP, 7, to);
        draw();
    }

    void tap(Point at) { drag(at, at); }
};

TEST_F(LabPhone, TwoFingersSpindashAndOneRewinds) {
    open("examples/sonic/flat.toml");
    const TouchPad::Shape shape = lab.screen.pad.shape();
    const Point down{shape.cross.centre.x, shape.cross.centre.y + 40};
    finger(SDL_FINGERDOWN, 1, down);
    pass_steps(4);
    finger(SDL_FINGERDOWN, 2, shape.buttons.back().circle.centre);
    pass_steps(2);
    tap({40, 672});  // A third finger still works the rest.
    EXPECT_EQ(lab.tab, Tab::rules);
    finger(SDL_FINGERUP, 2, {});
    finger(SDL_FINGERUP, 1, down);
    pass_steps(10);
    EXPECT_EQ(keys(), "D*4 DA*2 .*10");

    finger(SDL_FINGERDOWN, 3, shape.rewind.centre);
    pass_steps(3);
    finger(SDL_FINGERUP, 3, {});
    pass_steps(3);
    EXPECT_EQ(lab.desk->session.frame(), 10U);
}

TEST_F(LabPhone, AFingerOnASliderScrollsUpAndSetsSideways) {
    open("examples/sonic/flat.toml");
    lab.desk->rule_filter = "speed";
    lab.toggle_tab(Tab::rules);
    const std::string before = picture();
    const Point on_slider{150, 528};
    drag(on_slider, {150, 430});
    EXPECT_FALSE(lab.desk->session.unsaved());
    EXPECT_FALSE(picture() == before);
    drag({150, 430}, {150, 680});
    EXPECT_TRUE(picture() == before);

    drag(on_slider, {190, 530});
    EXPECT_GT(lab.desk->session.rules().get("top_speed"), 1536);
    lab.desk->undo();
    EXPECT_FALSE(lab.desk->session.unsaved());
}

TEST_F(LabPhone, AnEmbeddedRunPlaysOnATapAndIsNeverChanged) {
    lab.compact = true;
    open("examples/tmnt/gap.toml");
    const std::string before = keys();
    for (const Point at : {Point{76, 760}, Point{200, 300}, Point{230, 780}}) {
        tap(at);
        pass_steps(100);
        EXPECT_EQ(lab.desk->session.frame(), lab.desk->session.length());
    }
    EXPECT_EQ(keys(), before);
}

TEST_F(LabPhone, AGifIsMadeBetweenFramesAndOffered) {
    open("examples/tmnt/gap.toml");
    lab.desk->go_to(10);
    lab.desk->toggle_marker();
    lab.desk->go_to(4);
    lab.ask_for_gif();
    lab.gif = std::make_unique<GifJob>(lab.desk->session, lab.desk->framing, lab.gif_request);
    while (lab.working()) draw();
    ASSERT_EQ(lab.dialog, Dialog::offer) << lab.notice.text;
    lab.save_offer(scratch / "jump.gif", false);
    EXPECT_TRUE(testing::contents_of(scratch / "jump.gif").starts_with("GIF89a"));
    EXPECT_THROW(lab.save_offer(scratch / "jump.gif", false), AlreadyThere);
}
}  // namespace
}  // namespace subpixel::lab
