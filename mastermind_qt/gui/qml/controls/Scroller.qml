import QtQuick

// A scroll indicator to the right of a Flickable, which must be its sibling.
Rectangle {
    required property Flickable view
    property int gap: Theme.px(4)

    visible: view.contentHeight > view.height + 1
    x: view.x + view.width + gap
    y: view.y + view.visibleArea.yPosition * view.height
    width: Theme.px(4)
    height: view.visibleArea.heightRatio * view.height
    radius: width / 2
    color: Theme.faint
}
