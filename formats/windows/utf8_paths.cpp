// Under MinGW, g++ 12.2's path writes its text as UTF-8 but reads it as Latin-1, so no name with an accent survives
// the round trip. It reads through codecvt<wchar_t, char>::do_in, and the linker puts this function in that one's
// place.
#ifdef __MINGW32__
#include <codecvt>
#include <cwchar>

extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*this*/, std::mbstate_t& state, const char* from, const char* from_end, const char*& from_next,
    wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}
#endif
