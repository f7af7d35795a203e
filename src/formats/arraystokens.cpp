#include "formats/arraystokens.h"

#include "formats/scalars.h"

#include <array>

namespace arrays {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordByte(char c)
{
    return uchar(c) >= 0x80 || QChar::isLetterOrNumber(uchar(c)) || c == '_' || c == '$';
}

// The length of the white space that the text starts with. Code from web pages has no-break spaces.
size_t blankLength(std::string_view text)
{
    if (text.empty() || uchar(text.front()) < 0x80)
        return !text.empty() && text.front() <= ' ';
    for (const std::string_view blank : {"\u00a0", "\u200b", "\ufeff"}) {
        if (text.starts_with(blank))
            return blank.size();
    }
    return 0;
}

bool leadsToValue(std::string_view word)
{
    constexpr std::array keywords{"case", "const", "default", "in", "let", "of", "return", "var", "yield"};
    return std::ranges::count(keywords, word) > 0;
}

} // namespace

std::optional<double> Token::number() const
{
    if (const std::optional<double> plain = parseNumber(text))
        return plain;
    const QByteArray digits = QByteArray(text.data(), qsizetype(text.size())).replace('_', "").toLower();
    for (const auto &[prefix, base] : {std::pair{"0x", 16}, {"0o", 8}, {"0b", 2}}) {
        bool isValid = false;
        const qint64 value = digits.startsWith(prefix) ? digits.sliced(2).toLongLong(&isValid, base) : 0;
        if (isValid)
            return double(value);
    }
    return parseNumber(viewOf(digits));
}

Token Tokens::next()
{
    skipBlanks();
    Token token{Token::Kind::End, {}, m_offset, m_afterValue};
    if (m_offset == m_code.size())
        return token;
    const char first = at(m_offset);
    const bool isNumber = isDigit(first) || (first == '.' && isDigit(at(m_offset + 1)));
    if (isNumber || isWordByte(first)) {
        token.kind = isNumber ? Token::Kind::Number : Token::Kind::Word;
        skipWord(isNumber);
    } else if (first == '"' || first == '\'' || first == '`' || (first == '/' && !m_afterValue)) {
        token.kind = Token::Kind::Text;
        skipQuoted();
    } else {
        token.kind = Token::Kind::Symbol;
        ++m_offset;
    }
    token.text = m_code.substr(token.offset, m_offset - token.offset);
    if (token.kind == Token::Kind::Symbol) // The point is that of a?.[0].
        m_afterValue = first == ')' || first == ']' || (first == '.' && at(token.offset - 1) == '?');
    else
        m_afterValue = token.kind != Token::Kind::Word || !leadsToValue(token.text);
    return token;
}

void Tokens::skipBlanks()
{
    while (m_offset < m_code.size()) {
        const std::string_view rest = m_code.substr(m_offset);
        size_t length = blankLength(rest);
        if (rest.starts_with("//"))
            length = std::min(rest.find('\n'), rest.size());
        else if (rest.starts_with("/*"))
            length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
        if (length == 0)
            return;
        m_offset += length;
    }
}

void Tokens::skipWord(bool isNumber)
{
    while ((isWordByte(at(m_offset)) && blankLength(m_code.substr(m_offset)) == 0)
           || (isNumber && at(m_offset) == '.'))
        ++m_offset;
}

// A string, a template or a regular expression. Only a template goes on past its line.
void Tokens::skipQuoted()
{
    const char quote = at(m_offset++);
    bool inClass = false;
    while (m_offset < m_code.size()) {
        const char c = at(m_offset++);
        if ((c == quote && !inClass) || (c == '\n' && quote != '`'))
            return;
        if (c == '\\')
            m_offset = std::min(m_offset + 1, m_code.size());
        else if (quote == '/' && (c == '[' || c == ']'))
            inClass = c == '[';
    }
}

} // namespace arrays
