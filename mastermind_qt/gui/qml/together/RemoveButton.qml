import QtQuick
import Mastermind.Game
import "../controls"

// For a party's host, on each guest.
CloseButton {
    required property WallView view
    required property int number
    required property string guest

    objectName: "remove" + number
    spoken: view.removeLabel + " " + guest
    onClicked: view.remove(number)
}
