// A search's threads outlive it, so a host that unloaded the DLL would crash. Linux has a linker option for this.
#include <windows.h>

namespace {
[[maybe_unused]] const bool is_pinned = [] {
    static const char inside_the_dll = 0;
    constexpr DWORD flags = GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS;
    HMODULE dll = nullptr;
    return GetModuleHandleExA(flags, &inside_the_dll, &dll) != 0;
}();
}  // namespace
