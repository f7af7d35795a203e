#include "formats/arraysread.h"
#include "formats/arraystokens.h"
#include "formats/scalars.h"
#include "level/capacity.h"

namespace arrays {
namespace {

// What stands between two brackets.
struct Literal
{
    QList<QList<int>> rows;
    bool isFlat = true;
    qint64 numbers = 0;
    qint64 others = 0;
    std::string_view firstOther;
};

class LiteralReader
{
public:
    LiteralReader(const SourceFile &file, std::string_view code, Tokens &tokens)
        : m_file(file), m_code(code), m_tokens(tokens)
    {}

    // Reads on from an opening bracket. Gives up at an object or a third level, which may hold arrays.
    std::optional<Literal> read()
    {
        QList<int> flat;
        if (!readItems(flat, true))
            return {};
        if (m_literal.isFlat)
            m_literal.rows = {flat};
        return m_literal;
    }

    // Reads rows that were copied without the brackets around them, if the text is nothing else.
    std::optional<Literal> readLooseRows()
    {
        Token token = m_tokens.next();
        for (; token.is('['); token = m_tokens.next()) {
            if (!readRow(token))
                return {};
            token = m_tokens.next();
            if (!token.is(','))
                break;
        }
        const bool isAll = token.kind == Token::Kind::End && m_literal.rows.size() > 1;
        return isAll ? std::optional(m_literal) : std::nullopt;
    }

private:
    Token take()
    {
        const Token token = m_tokens.next();
        if (token.kind == Token::Kind::End)
            fail(token, Error::tr("the file ends inside an array"));
        return token;
    }

    bool readRow(const Token &opening)
    {
        QList<int> row;
        if (!readItems(row, false))
            return false;
        m_literal.isFlat = false;
        m_literal.rows << row;
        requireSide(m_file, qsizetype(opening.offset), m_literal.rows.size());
        return true;
    }

    bool readItems(QList<int> &row, bool isOuter)
    {
        std::string_view loneNumber;
        for (Token token = take(); !token.is(']'); token = token.is(',') ? take() : token) {
            const Token first = token;
            if (token.is('[')) {
                if (!isOuter || !readRow(token))
                    return false;
                token = take();
                if (token.is('[') && m_literal.rows.last().size() > 1 && m_literal.others == 0)
                    fail(token, Error::tr("a comma is missing before this row"));
                if (token.is(',') || token.is(']'))
                    continue;
            } else if (const std::optional<int> cell = readCell(token)) {
                loneNumber = first.is(',') ? loneNumber : first.text;
                row << *cell;
                requireSide(m_file, qsizetype(first.offset), row.size());
                requireCells(m_file, qsizetype(first.offset), ++m_literal.numbers);
                continue;
            }
            if (!skipItem(token))
                return false;
            noteOther(m_code.substr(first.offset, token.offset - first.offset));
        }
        if (isOuter && !m_literal.isFlat && !loneNumber.empty())
            noteOther(loneNumber);
        return true;
    }

    // Leaves the token at the end of the item if that is a cell, and otherwise somewhere inside it.
    std::optional<int> readCell(Token &token)
    {
        if (token.is(',')) // A hole.
            return -1;
        const int sign = token.is('-') ? -1 : 1;
        if (token.is('-') || token.is('+'))
            token = take();
        const bool isNothing = token.text == "null" || token.text == "undefined";
        if (token.kind != Token::Kind::Number && !isNothing)
            return {};
        const std::optional<double> number = isNothing ? -1 : token.number();
        token = take();
        if (token.kind == Token::Kind::Number)
            fail(token, Error::tr("a comma is missing before this number"));
        if (!number || !isTileNumber(sign * *number) || !(token.is(',') || token.is(']')))
            return {};
        return floorToInt(sign * *number);
    }

    bool skipItem(Token &token)
    {
        for (qsizetype depth = 0; depth > 0 || !(token.is(',') || token.is(']')); token = take()) {
            if (token.is('{') || (token.is('[') && !token.followsValue))
                return false;
            if (token.is(';'))
                fail(token, Error::tr("a closing bracket is missing before this semicolon"));
            depth += int(token.is('(') || token.is('[')) - int(token.is(')') || token.is(']'));
        }
        return true;
    }

    void noteOther(std::string_view text)
    {
        if (m_literal.others++ == 0)
            m_literal.firstOther = text;
    }

    [[noreturn]] void fail(const Token &token, const QString &cause) const
    {
        m_file.fail(qsizetype(token.offset), cause);
    }

    const SourceFile &m_file;
    std::string_view m_code;
    Tokens &m_tokens;
    Literal m_literal;
};

// Follows the code outside arrays, to know what the next one is called.
class Namer
{
public:
    QString name() const { return QString::fromUtf8(m_name); }

    void pass(const Token &token)
    {
        const bool isKey = m_last.kind == Token::Kind::Word || m_last.kind == Token::Kind::Text;
        if (token.is('=') || token.is(':')) {
            m_name = {};
            if (token.is('=') && !m_declared.empty()) // A type may stand between it and the sign.
                m_name = std::exchange(m_declared, {});
            else if (isKey)
                m_name = m_last.kind == Token::Kind::Word ? m_last.text
                                                          : m_last.text.substr(1, m_last.text.size() - 2);
        } else if (m_last.text == "const" || m_last.text == "let" || m_last.text == "var") {
            m_declared = token.kind == Token::Kind::Word ? token.text : std::string_view();
        } else if (!keepsName(token)) {
            m_name = {};
        }
        if (token.is(';') || token.is(',') || token.is('{'))
            m_declared = {};
        m_last = token;
    }

    void passArray() { m_last = {Token::Kind::Symbol, "]"}; }

private:
    // A name reaches through a call such as Object.freeze(, and over the commas of an array of arrays.
    bool keepsName(const Token &token) const
    {
        if (token.is(','))
            return m_last.is(']');
        if (token.kind == Token::Kind::Word)
            return !m_last.is(',') && (!token.followsValue || m_last.text == "new");
        return token.is('[') || token.is('(') || token.is('.');
    }

    Token m_last;
    std::string_view m_name;
    std::string_view m_declared;
};

} // namespace

QList<NumberArray> readScript(SourceFile &file)
{
    const std::string_view code = viewOf(file.bytes());
    QList<NumberArray> found;
    QList<NumberArray>
        arguments; // Flat and nameless, as in setLineDash([4, 2]): tiles only if nothing else is.
    std::string_view firstOther;
    qint64 cells = 0;
    const auto failOn = [&](std::string_view other) {
        file.fail(other.data() - code.data(), notATileNumber(other));
    };
    const auto keep = [&](const Literal &literal, const QString &name, qsizetype offset) {
        // Rows of little but tile numbers are a level with a slip in it, not other code.
        if (literal.others > 0 && !literal.isFlat && literal.numbers >= 10 * literal.others)
            failOn(literal.firstOther);
        if (literal.others > 0 && literal.numbers > 0 && firstOther.empty())
            firstOther = literal.firstOther;
        if (literal.others > 0 || literal.numbers == 0)
            return;
        QList<NumberArray> &list = literal.isFlat && name.isEmpty() ? arguments : found;
        list.append({name, literal.rows});
        requireCells(file, offset, cells += literal.numbers);
        if (list.size() > capacity::layers)
            file.fail(offset, overLimit(Error::tr("layers"), capacity::layers));
    };

    Tokens tokens(code);
    if (const std::optional<Literal> rows = LiteralReader(file, code, tokens).readLooseRows())
        keep(*rows, {}, 0);
    else
        tokens = Tokens(code);
    Namer namer;
    for (Token token = tokens.next(); token.kind != Token::Kind::End; token = tokens.next()) {
        Tokens ahead = tokens;
        const bool opens = token.is('[') && !token.followsValue;
        if (const auto literal = opens ? LiteralReader(file, code, ahead).read() : std::nullopt) {
            keep(*literal, namer.name(), qsizetype(token.offset));
            namer.passArray();
            tokens = ahead;
        } else {
            namer.pass(token);
        }
    }
    if (!found.isEmpty() || !arguments.isEmpty())
        return found.isEmpty() ? arguments : found;
    if (!firstOther.empty())
        failOn(firstOther);
    file.fail(0, Error::tr("there is no array of tile numbers"));
}

} // namespace arrays
