#pragma once

#include "level/level.h"

#include <QAbstractButton>

// A button with the picture of how a level starts, which is painted on another thread.
class StartCard : public QAbstractButton
{
    Q_OBJECT

public:
    // Without a level it shows a plus.
    StartCard(const QString &title, const QString &summary, const std::function<Level()> &level);

    bool hasPicture() const { return !m_picture.isNull(); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QImage m_picture;
};
