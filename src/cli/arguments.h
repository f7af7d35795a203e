#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QPointF>
#include <QSize>

#include <optional>

// The command line was wrong; exit status 2.
struct UsageError
{
    QString message;
};

// --help or --version has been answered; exit status 0.
struct Answered
{
};

// The command has failed, and has itself said why; exit status 1.
struct Reported
{
};

// One command's arguments. Whatever is malformed throws a UsageError.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    struct Syntax
    {
        QString usage; // What follows the program's name.
        QString description;
        QList<QCommandLineOption> options;
        int leastOperands = 0;
        int mostOperands = 0;
    };

    Arguments(const QStringList &words, const Syntax &syntax);

    QStringList operands() const { return m_parser.positionalArguments(); }
    QString operand(int index) const { return m_parser.positionalArguments().value(index); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    QStringList texts(const QString &option) const { return m_parser.values(option); }
    std::optional<double> number(const QString &option) const;
    std::optional<QPointF> point(const QString &option) const; // X,Y
    std::optional<QSize> size(const QString &option) const;    // WxH
    std::optional<double> zoom() const;

    static QCommandLineOption atOption();
    static QCommandLineOption zoomOption();

private:
    std::optional<QList<double>> numbers(const QString &option, QChar separator, int count,
                                         const QString &form) const;

    QCommandLineParser m_parser;
};

void printLine(FILE *stream, const QString &line);
void warn(const QString &message);
