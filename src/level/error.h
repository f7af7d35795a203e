#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

// A failure that the user can act on. Its message is translated and complete.
class Error : public std::runtime_error
{
    Q_DECLARE_TR_FUNCTIONS(Error)

public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}
    Error(const QString &file, const QString &cause) : Error(file + ": " + cause) {}

    QString message() const { return QString::fromUtf8(what()); }
};
