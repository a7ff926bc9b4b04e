#include "subpixel/jobs/patch.hpp"

#include "requests.hpp"

using namespace subpixel;
using namespace subpixel::c;

subpixel_status subpixel_patch(const subpixel_game* game, const subpixel_patch_request* request,
                               const subpixel_control* control, subpixel_report** report) {
    return run_job(control, report, [&](const Control& ours) {
        const subpixel_patch_request given = read_sized(request, "request");
        const PatchResult result = patch(engine_of(game).rules(),
                                         {.format = optional_string(given.format),
                                          .characters = words_of(given.characters),
                                          .rom = optional_path(given.rom),
                                          .modified_rom = given.modified_rom != 0,
                                          .disassembly = optional_path(given.disassembly),
                                          .output = optional_path(given.output),
                                          .force = given.force != 0},
                                         ours);
        Report made = report_of(result, true);
        made.bytes = result.patch.file;
        return made;
    });
}
