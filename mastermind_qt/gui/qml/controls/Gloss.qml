import QtQuick

// The light and shadow that make a flat disc look like a ball. Qt paints it once for each size.
Image {
    anchors.centerIn: parent
    anchors.alignWhenCentered: false
    width: parent.width + 2 * Math.round(parent.width / 10)
    height: width
    source: Theme.drawn && width > 0 ? "gloss.svg" : ""
    sourceSize: Qt.size(width, width)
}
