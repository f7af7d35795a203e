#pragma once

#include <optional>
#include <string_view>

namespace arrays {

struct Token
{
    enum class Kind { End, Word, Number, Text, Symbol };

    Kind kind = Kind::End;
    std::string_view text;
    size_t offset = 0;
    bool followsValue = false; // Then a bracket is an index, and a slash divides.

    bool is(char symbol) const { return kind == Kind::Symbol && text.front() == symbol; }
    std::optional<double> number() const;
};

// Cuts JavaScript up just finely enough to tell arrays from comments, strings and the like.
// A copy remembers the place.
class Tokens
{
public:
    explicit Tokens(std::string_view code) : m_code(code) {}

    Token next();

private:
    char at(size_t offset) const { return offset < m_code.size() ? m_code[offset] : '\0'; }
    void skipBlanks();
    void skipWord(bool isNumber);
    void skipQuoted();

    std::string_view m_code;
    size_t m_offset = 0;
    bool m_afterValue = false;
};

} // namespace arrays
